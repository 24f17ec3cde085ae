// What the words speak of at one time, and what the board draws to go with them.
import { at } from '../../cards/card.ts';
import type { Options } from '../../engine/rules.ts';
import { HOURS } from '../../engine/table.ts';
import type { Messages } from '../../locales/messages.ts';
import { readOut, type Sentences, type Words } from '../../presenter/scene.ts';
import type { Loop } from '../clock/loops.ts';
import { GRADES } from './grades.ts';
import type { Hint } from './hint.ts';
import { unbrokenLoops } from './loops.ts';
import { keptLoops, type Marks } from './marks.ts';
import type { PuzzleState } from './standing.ts';
import { type Path, waysFrom, waysTo } from './tracing.ts';

type Say = Messages['kingmaker'];

/** What a press on an hour does. */
export const TOOLS = ['crown', 'trace', 'ruleOut'] as const;
export type Tool = (typeof TOOLS)[number];

/** What the player has chosen or asked for since the Kings last moved. */
export interface Selection {
  readonly tool: Tool;
  /** The hour that was pressed last, where the terminal keeps its cursor. */
  readonly pressed: number;
  readonly path: Path;
  /** A kept loop that is on show. */
  readonly loop: Loop;
  readonly hint: Hint;
  /** Why the last press did nothing. */
  readonly refusal: 'noKing' | 'goldHour';
}

export interface Focus extends Words {
  /** The loops that the words are about. */
  readonly loops?: readonly Loop[];
  /** Those of them to draw as arrows. More than one is a tangle, so the rest are shown by their marks. */
  readonly arrows?: readonly Loop[];
  /** The hours that the words name. */
  readonly named?: readonly number[];
  /** The hour whose own cards are drawn as arrows. */
  readonly fork?: number;
  /** The words are a hint, whose reason stands out from the other loops. */
  readonly isHint?: boolean;
  /** The grade whose idea the words teach. */
  readonly idea?: number;
}

function sayWaits(puzzle: PuzzleState, hour: number, say: Say): string {
  if (puzzle.dark.includes(hour)) return say.waits(hour, waysFrom(puzzle, hour));
  return say.state(hour, puzzle.crowned.includes(hour) ? 'crowned' : 'gold');
}

function pathFocus(puzzle: PuzzleState, path: Path, say: Say): Focus {
  const end = at(path, -1);
  const detail = path.length > 1 ? say.path(path) : `${say.follow} ${say.awaited(waysTo(puzzle, end))}`;
  return { title: sayWaits(puzzle, end, say), detail };
}

function loopFocus(loop: Loop, kept: readonly Loop[], say: Say): Focus {
  const others = kept.filter((other) => String(other) !== String(loop));
  const crossings = HOURS.filter((hour) => loop.includes(hour) && others.some((other) => other.includes(hour)));
  const detail = others.length > 0 ? say.crosses(crossings) : say.needsKing;
  return { title: say.kept, detail, loops: [loop], arrows: [loop] };
}

function hintFocus(hint: Hint, { kingsLeft }: PuzzleState, say: Say): Focus {
  const { loops, hours, through } = hint;
  const named = through ? [...hours, through] : hours;
  return { ...say.hint(hint, kingsLeft), loops, arrows: loops.length === 1 ? loops : [], named, isHint: true };
}

/** A lesson draws its one idea for nothing, for as long as that idea is still on the table. */
function lessonFocus(level: unknown, { waits, dark, crowned }: PuzzleState, say: Say): Focus | undefined {
  if (level === 3) {
    const fork = dark.find((hour) => at(waits, hour - 1).length > 1);
    return fork ? { ...say.lessons.fork(fork), fork } : undefined;
  }
  if (level !== 1 && level !== 2 && level !== 4) return undefined;
  const loops = unbrokenLoops(waits, crowned);
  if (level === 4) return { ...say.lessons.crossing, loops, arrows: loops };
  const named = at(loops, 0);
  return { ...(level === 1 ? say.lessons.itself(at(named, 0)) : say.lessons.loop(named)), loops, arrows: loops, named };
}

function plainFocus({ level }: Options, puzzle: PuzzleState, begun: boolean, say: Say): Focus {
  const { waits, crowned, dark, kingsLeft } = puzzle;
  if (kingsLeft === 0) {
    const loops = unbrokenLoops(waits, crowned).slice(0, 1);
    return { ...say.stuck, loops, arrows: loops };
  }
  const idea = GRADES.findIndex(({ firstLevel }) => firstLevel === level) + 1;
  if (idea && !begun && crowned.length === 0) return { ...at(say.ideas, idea - 1), idea };
  const words = crowned.length > 0 ? say.progress(HOURS.length - dark.length, kingsLeft) : say.aim(kingsLeft);
  return lessonFocus(level, puzzle, say) ?? words;
}

/** For a puzzle that is unsolved. `kept` are the kept loops that no King has broken. */
export function focusOf(
  options: Options,
  puzzle: PuzzleState,
  kept: readonly Loop[],
  { tool = 'crown', path = [], loop, hint, refusal }: Partial<Selection>,
  say: Say,
): Focus {
  if (hint) return hintFocus(hint, puzzle, say);
  if (path.length > 0) return { ...pathFocus(puzzle, path, say), ...(refusal && { detail: say[refusal] }) };
  if (loop && kept.some((other) => String(other) === String(loop))) return loopFocus(loop, kept, say);
  const plain = plainFocus(options, puzzle, kept.length > 0, say);
  if (refusal) return { ...plain, detail: say[refusal] };
  return tool === 'crown' || plain.idea ? plain : { ...plain, detail: say.using[tool] };
}

/** The words, and the loops that the eye would see. */
export function sayFocus(focus: Focus, text: Messages): Sentences {
  return [readOut(focus, text), ...(focus.loops ?? []).map(text.kingmaker.loop)];
}

/** An hour as a screen reader names it. */
export function labelOf(puzzle: PuzzleState, marks: Marks, hour: number, { kingmaker: say }: Messages): string {
  const loops = keptLoops(marks, puzzle.crowned).filter((loop) => loop.includes(hour)).length;
  const ruledOut = puzzle.dark.includes(hour) && marks.ruledOut.includes(hour);
  return say.marked(sayWaits(puzzle, hour, say), loops, ruledOut);
}
