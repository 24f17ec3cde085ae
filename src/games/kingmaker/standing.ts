import type { Deck } from '../../cards/card.ts';
import type { Score } from '../../engine/game.ts';
import type { Move, Options } from '../../engine/rules.ts';
import { HOURS } from '../../engine/table.ts';
import { goldHours, solutionsOf, type Waits } from '../clock/gold.ts';
import { forksOf, parseKingmakerMove, waitsOf } from './rules.ts';
import { SERIES } from './series.ts';

/** A puzzle as far as it has been played. */
export interface Standing {
  readonly waits: Waits;
  /** How many the player was given. */
  readonly kings: number;
  /** In the order that they were crowned. */
  readonly crowned: readonly number[];
}

interface Played {
  readonly deck: Deck;
  readonly options: Options;
  readonly played: readonly Move[];
}

export function standingOf({ deck, options, played }: Played): Standing {
  const waits = waitsOf(deck, forksOf(options));
  const crowned = new Set<number>();
  for (const { hour, crowns } of played.flatMap((move) => parseKingmakerMove(move) ?? []))
    if (crowns) crowned.add(hour);
    else crowned.delete(hour);
  return { waits, kings: solutionsOf(waits)[0]?.length ?? 0, crowned: [...crowned] };
}

/** With the `level`, `day` or `grade` that the puzzle was asked for by. `takenBack` counts only moves, not undo. */
export function scoreOf(position: Played): Score {
  const asked = Object.entries(position.options).filter(([name]) => Object.hasOwn(SERIES, name));
  return {
    ...Object.fromEntries(asked.map(([name, number]) => [name, Number(number)])),
    kings: standingOf(position).kings,
    takenBack: position.played.filter((move) => parseKingmakerMove(move)?.crowns === false).length,
  };
}

export function darkHours(waits: Waits, crowned: readonly number[]): number[] {
  const gold = goldHours(waits, crowned);
  return HOURS.filter((hour) => !gold.includes(hour));
}

/** The gold that the last of these Kings spreads, in waves: its own hour, then those that waited only for it, and so on. */
export function cascadeOf(waits: Waits, crowned: readonly number[]): number[][] {
  const waves: number[][] = [];
  let dark = darkHours(waits, crowned.slice(0, -1));
  for (let wave = dark.filter((hour) => hour === crowned.at(-1)); wave.length > 0; ) {
    waves.push(wave);
    dark = dark.filter((hour) => !wave.includes(hour));
    wave = dark.filter((hour) => !waits[hour - 1]?.some((other) => dark.includes(other)));
  }
  return waves;
}

/** The solution that keeps most of the Kings where they are, and then contradicts fewest of the hours ruled out. */
export function nearestSolution({ waits, crowned }: Standing, ruledOut: readonly number[] = []): readonly number[] {
  const among = (solution: number[], hours: readonly number[]) =>
    solution.filter((hour) => hours.includes(hour)).length;
  const uncrowned = ruledOut.filter((hour) => !crowned.includes(hour));
  const nearest = solutionsOf(waits).sort(
    (a, b) => among(b, crowned) - among(a, crowned) || among(a, uncrowned) - among(b, uncrowned),
  );
  return nearest[0] ?? [];
}

/** A standing, with what the board shows of it. */
export interface PuzzleState extends Standing {
  readonly dark: readonly number[];
  readonly kingsLeft: number;
  /** The hours that the move just made has turned gold, in the order that the gold reached them. */
  readonly cascade: readonly number[];
}

/** `moved` says that the position has just been reached by its last move. */
export function stateOf(position: Played, moved: boolean): PuzzleState {
  const standing = standingOf(position);
  const { waits, crowned, kings } = standing;
  const spreads = moved && parseKingmakerMove(position.played.at(-1) ?? '')?.crowns;
  const cascade = spreads ? cascadeOf(waits, crowned).flat() : [];
  return { ...standing, dark: darkHours(waits, crowned), kingsLeft: kings - crowned.length, cascade };
}
