// Plays a line at a time, with no drawing and no cursor movement: for screen readers, scripts and logs.

import { en } from '../../locales/english.ts';
import { dealLabel } from '../../locales/narration.ts';
import type { TerminalTable } from '../../terminal/table.ts';
import { playing } from '../../terminal/words.ts';
import { BAD_DATA, Failure } from '../failure.ts';
import { printable } from '../output.ts';

const WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    undo: 'u',
    redo: 'y',
    hint: 'h',
    auto: 'p',
    pause: 'p',
    replay: 'r',
    new: 'n',
    back: 'b',
    start: 's',
  }),
);
/** In characters. No move is near it, and a longer line would be held in memory whole. */
const LONGEST_LINE = 10_000;
const WARNINGS = [60, 30, 10];

const say = (line: string) => void process.stdout.write(`${line}\n`);

function listen(table: TerminalTable): void {
  let deal: unknown;
  let warned: number | undefined;
  table.listen((sentences) => {
    const { snapshot, secondsLeft } = table.view;
    const { session } = snapshot.round;
    if (session.deal !== deal)
      say(`${en.games[session.game.id].name}. ${dealLabel(session.deal, en, session.options)}.`);
    deal = session.deal;
    for (const sentence of sentences) say(sentence);
    if (!table.controller.racing || secondsLeft === warned || !WARNINGS.includes(secondsLeft ?? 0)) return;
    warned = secondsLeft;
    say(playing.timeLeft(secondsLeft ?? 0));
  });
}

/** Answers whether to go on. */
function obey(table: TerminalTable, line: string): boolean {
  const { paused } = table.view;
  const typed = line.trim().toLowerCase();
  const moves = paused ? [] : table.controller.moves;
  const move = moves.find((legal) => legal.toLowerCase() === typed.replaceAll(' ', '').replace(/^10/, 't'));

  if (move) table.controller.play(move);
  else if (typed === 'table') for (const pile of paused ? [playing.paused] : table.current.scene.describe()) say(pile);
  else if (typed === 'moves') say(playing.moves(moves));
  else if (typed === 'help' || typed === '?') say(playing.typingHelp(table.presentation.typing));
  else if (table.press(WORDS.get(typed) ?? (typed || 'enter'))) return true;
  else if (/^(q|quit|exit)$/.test(typed)) return false;
  else if (paused) say(playing.paused);
  else say(table.isOver ? playing.over : playing.notUnderstood(printable(line.trim().slice(0, 40))));
  return true;
}

/** The terminal's own line editing is what a screen reader follows best, so lines are read as they come. */
async function* typedLines(): AsyncGenerator<string> {
  let rest = '';
  for await (const piece of process.stdin.setEncoding('utf8')) {
    const lines = `${rest}${piece}`.split(/\r\n|\n|\r(?!$)/);
    if (lines.some((line) => line.length > LONGEST_LINE)) throw new Failure(BAD_DATA, playing.longLine(LONGEST_LINE));
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest) yield rest;
}

export function playUnattended(table: TerminalTable): Promise<void> {
  listen(table);
  return table.finish();
}

export async function playByLines(table: TerminalTable): Promise<void> {
  listen(table);
  say(playing.typingHelp(table.presentation.typing));
  for await (const line of typedLines()) {
    if (!obey(table, line)) return;
    await table.controller.settled();
  }
  if (!process.stdin.isTTY) await table.finish();
}
