// Plays a line at a time, with no drawing and no cursor movement: for screen readers, scripts and logs.
import { createInterface } from 'node:readline';
import { TIMEOUT } from '../../games/ferris.ts';
import { RESIGN } from '../../games/grandfather.ts';
import { legalMoves } from '../../session/session.ts';
import { messages as en } from '../../text/en/index.ts';
import { dealLabel } from '../../text/narration.ts';
import { playing } from '../../text/terminal/playing.ts';
import { printable } from '../output.ts';
import type { Sitting } from './sitting.ts';

const WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({ undo: 'u', redo: 'y', hint: 'h', auto: 'p', pause: 'p', replay: 'r', new: 'n', start: 's' }),
);
const HOST_MOVES = [TIMEOUT, RESIGN];
const WARNINGS = [60, 30, 10];

const say = (line: string) => void process.stdout.write(`${line}\n`);

function listen(sitting: Sitting): void {
  let deal: unknown;
  let warned: number | undefined;
  sitting.open({
    pace: 0,
    hear(sentences) {
      const { session, secondsLeft } = sitting.view;
      if (session.deal !== deal) say(`${en.games[session.game].name}. ${dealLabel(session.deal, en)}.`);
      deal = session.deal;
      for (const sentence of sentences) say(sentence);
      if (!sitting.isRacing || secondsLeft === warned || !WARNINGS.includes(secondsLeft ?? 0)) return;
      warned = secondsLeft;
      say(en.ferris.timeLeft(secondsLeft ?? 0));
    },
  });
}

/** Answers whether to go on. */
function obey(sitting: Sitting, line: string): boolean {
  const { session, paused } = sitting.view;
  const typed = line.trim().toLowerCase();
  const moves = paused ? [] : legalMoves(session).filter((move) => !HOST_MOVES.includes(move));
  const move = moves.find((legal) => legal.toLowerCase() === typed.replaceAll(' ', '').replace(/^10/, 't'));

  if (move) sitting.play([move]);
  else if (typed === 'table')
    for (const pile of paused ? [playing.paused] : sitting.presentation.describe(session)) say(pile);
  else if (typed === 'moves') say(playing.moves(moves));
  else if (typed === 'help' || typed === '?') say(playing.typingHelp(sitting.presentation.typing));
  else if (sitting.press(WORDS.get(typed) ?? (typed || 'enter'))) return true;
  else if (/^(q|quit|exit)$/.test(typed)) return false;
  else if (paused) say(playing.paused);
  else say(sitting.isOver ? playing.over : playing.notUnderstood(printable(line.trim().slice(0, 40))));
  return true;
}

export function playUnattended(sitting: Sitting): void {
  listen(sitting);
  sitting.finish();
}

export async function playByLines(sitting: Sitting): Promise<void> {
  listen(sitting);
  say(playing.typingHelp(sitting.presentation.typing));
  let quit = false;
  // The terminal's own line editing is what a screen reader follows best.
  for await (const line of createInterface({ input: process.stdin, terminal: false })) {
    quit = !obey(sitting, line);
    if (quit) break;
  }
  if (!quit && !process.stdin.isTTY) sitting.finish();
  sitting.close();
  process.stdin.destroy();
}
