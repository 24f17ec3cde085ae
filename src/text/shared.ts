// What is sent to a friend. It names no card, move or time, and tells an ending only if asked to.
import type { GameId } from '../games/list.ts';
import { DAILY_GAMES } from '../session/daily.ts';
import { type Day, hasEnded } from '../session/days.ts';
import type { Entry } from '../session/entry.ts';
import type { Messages } from './messages.ts';
import { dealLabel } from './narration.ts';
import { sayResult } from './results.ts';

type Say = (entry: Entry, text: Messages) => string;

/** A puzzle can always be solved, so saying that it was gives nothing away. */
const SOLVED: Partial<Record<GameId, Say>> = {
  peek: ({ score: { exchanges = 0, par = 0 } }, { sharing }) => sharing.scored(exchanges, par),
  kingmaker: (entry, text) => sayResult(entry, text),
};

/** For a game that names its own deal, and has no ending to keep back. */
const OWN_WORDS: Partial<Record<GameId, Say>> = { kingmaker: (entry, { kingmaker }) => kingmaker.shared(entry) };

function resultLine(entry: Entry, tellEnding: boolean, text: Messages): string | undefined {
  const solved = entry.outcome === 'won' ? SOLVED[entry.game]?.(entry, text) : undefined;
  return solved ?? (tellEnding && hasEnded(entry) ? sayResult(entry, text) : undefined);
}

export function dealMessage(entry: Entry, tellEnding: boolean, text: Messages): string {
  const rest =
    OWN_WORDS[entry.game]?.(entry, text) ??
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
