import type { Deck } from '../../cards/card.ts';
import type { Move, Options } from '../../games/game.ts';
import { goldHours, solutionsOf, type Waits } from '../../games/gold.ts';
import { forksOf, parseKingmakerMove, waitsOf } from '../../games/kingmaker.ts';
import { HOURS } from '../../games/table.ts';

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

/** The solution that keeps most of the Kings where they are, and then contradicts fewest pencil marks. */
export function nearestSolution({ waits, crowned }: Standing, ruledOut: readonly number[] = []): readonly number[] {
  const among = (solution: number[], hours: readonly number[]) =>
    solution.filter((hour) => hours.includes(hour)).length;
  const nearest = solutionsOf(waits).sort(
    (a, b) => among(b, crowned) - among(a, crowned) || among(a, ruledOut) - among(b, ruledOut),
  );
  return nearest[0] ?? [];
}
