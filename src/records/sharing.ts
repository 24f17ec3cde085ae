// What is sent to a friend. It names no card or move, and tells an ending only if asked to.

import { GAMES } from '../games/index.ts';
import type { Messages } from '../locales/messages.ts';
import { dealLabel } from '../locales/narration.ts';
import { DAILY_GAMES } from './daily.ts';
import { type Day, hasEnded } from './days.ts';
import type { Entry } from './entry.ts';
import { sayResult } from './result-words.ts';

function resultLine(entry: Entry, tellEnding: boolean, text: Messages): string | undefined {
  const solved = entry.outcome === 'won' && GAMES[entry.game].solved?.(entry, text);
  if (solved) return solved;
  if (!tellEnding || !hasEnded(entry)) return undefined;
  const result = sayResult(entry, text);
  return entry.helped ? text.play.headed(result, text.play.helped) : result;
}

export function dealMessage(entry: Entry, tellEnding: boolean, text: Messages): string {
  const rest =
    GAMES[entry.game].shared?.(entry, text) ??
    `${dealLabel({ name: entry.deal }, text)}\n${resultLine(entry, tellEnding, text) ?? text.sharing.invitation}`;
  return `${text.games[entry.game].name} · ${rest}`;
}

/** `run` is the days played running. */
export function dayMessage(date: string, day: Day, run: number, tellEnding: boolean, text: Messages): string {
  const games = DAILY_GAMES.map((game) => day[game])
    .filter(hasEnded)
    .map((entry) => `${text.games[entry.game].name} · ${resultLine(entry, tellEnding, text) ?? text.today.played}`);
  const lines = [...games, run > 1 && text.today.run(run), text.sharing.invitation];
  return [text.shell.pageTitle(text.play.day(date)), ...lines].filter(Boolean).join('\n');
}
