// What Kingmaker says and shows at one moment, on the web and in the terminal.
import type { Hint } from '../analysis/kingmaker/hint.ts';
import { unbrokenLoops } from '../analysis/kingmaker/loops.ts';
import { cascadeOf, darkHours, type Standing, standingOf } from '../analysis/kingmaker/standing.ts';
import type { Loop } from '../analysis/loops.ts';
import { at } from '../cards/card.ts';
import type { Position } from '../catalogue/descriptor.ts';
import { kingmaker } from '../catalogue/kingmaker.ts';
import type { Options } from '../games/game.ts';
import { parseKingmakerMove } from '../games/kingmaker.ts';
import { HOURS } from '../games/table.ts';
import type { Round } from '../session/round.ts';
import type { Saying } from './en/kingmaker.ts';
import type { Messages } from './messages.ts';

type Say = Messages['kingmaker'];

export interface Puzzle extends Standing {
  readonly dark: readonly number[];
  readonly kingsLeft: number;
  /** The hours that the move just made has turned gold, in the order that the gold reached them. */
  readonly cascade: readonly number[];
}

export interface Scene {
  readonly words: Saying;
  readonly loops?: readonly Loop[];
  /** The hours that the words name. */
  readonly named?: readonly number[];
  /** The hour whose own arrows are drawn. */
  readonly looked?: number;
}

/** `moved` says that the position has just been reached by its last move. */
export function puzzleAt(position: Position, moved: boolean): Puzzle {
  const standing = standingOf(position);
  const { waits, crowned, kings } = standing;
  const spreads = moved && parseKingmakerMove(position.played.at(-1) ?? '')?.crowns;
  const cascade = spreads ? cascadeOf(waits, crowned).flat() : [];
  return { ...standing, dark: darkHours(waits, crowned), kingsLeft: kings - crowned.length, cascade };
}

/** The dark hours that this one waits for, and those that wait for it. */
export function arrowsAt({ waits, dark }: Puzzle, hour: number): { to: number[]; from: number[] } {
  if (!dark.includes(hour)) return { to: [], from: [] };
  const to = [...new Set(at(waits, hour - 1))].filter((other) => dark.includes(other));
  return { to, from: dark.filter((other) => other !== hour && at(waits, other - 1).includes(hour)) };
}

export function hourLabel(puzzle: Puzzle, hour: number, say: Say, ruledOut: readonly number[] = []): string {
  if (!puzzle.dark.includes(hour)) return say.state(hour, puzzle.crowned.includes(hour) ? 'crowned' : 'gold');
  const label = say.waits(hour, arrowsAt(puzzle, hour).to);
  return ruledOut.includes(hour) ? say.ruledOut(label) : label;
}

export function lookScene(puzzle: Puzzle, hour: number, say: Say): Scene {
  const detail = puzzle.dark.includes(hour) ? say.awaited(arrowsAt(puzzle, hour).from) : '';
  return { words: [hourLabel(puzzle, hour, say), detail], looked: hour };
}

export function hintScene(hint: Hint, { kingsLeft }: Puzzle, { coaching }: Messages): Scene {
  return { words: coaching.hint(hint, kingsLeft), loops: hint.loops, named: hint.hours };
}

/** A lesson draws its one idea for nothing, for as long as that idea is still on the table. */
function lessonScene(level: unknown, { waits, dark }: Puzzle, loops: readonly Loop[], say: Say): Scene | undefined {
  const fork = dark.find((hour) => at(waits, hour - 1).length > 1);
  if (level === 3) return fork ? { words: say.lesson(level, [fork]), looked: fork } : undefined;
  if (level === 4) return { words: say.lesson(level, []), loops };
  if (level === 1 || level === 2) return { words: say.lesson(level, at(loops, 0)), loops, named: at(loops, 0) };
  return undefined;
}

/** The scene while she is neither looking at an hour nor reading a hint. */
export function plainScene(options: Options, puzzle: Puzzle, say: Say): Scene {
  const { waits, crowned, dark, kingsLeft } = puzzle;
  if (dark.length === 0) return { words: [say.allGold, ''] };
  const loops = unbrokenLoops(waits, crowned);
  if (kingsLeft === 0) return { words: say.stuck, loops: loops.slice(0, 1) };
  const words = crowned.length > 0 ? say.progress(HOURS.length - dark.length, kingsLeft) : say.aim(kingsLeft);
  return lessonScene(options.level, puzzle, loops, say) ?? { words };
}

export function solvedScene(position: Position, { helped, notes }: Pick<Round, 'helped' | 'notes'>, say: Say): Scene {
  return { words: say.solved({ outcome: position.outcome, helped, notes, score: kingmaker.score(position) }) };
}

/** The words, and the loops that the eye would see. */
export function sayScene({ words, loops = [] }: Scene, text: Messages): string {
  return [text.play.headed(...words).trim(), ...loops.map(text.kingmaker.loop)].join(' ');
}

/** What the last move did, if it moved a King. */
export function narrateCrowning({ played }: Position, { cascade }: Puzzle, say: Say): string | undefined {
  const move = parseKingmakerMove(played.at(-1) ?? '');
  return move && (move.crowns ? say.crowned(move.hour, cascade.slice(1)) : say.takenBack(move.hour));
}
