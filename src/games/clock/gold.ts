// The rule of the puzzles that build on Clock: an hour is gold if it is crowned, or if every card that it shows belongs to a gold hour.
import { CENTRE, HOURS } from '../../engine/table.ts';

/** For each hour from 1 to 12, the piles that its shown cards belong to. The centre is always gold. */
export type Waits = readonly (readonly number[])[];

const MOST_KINGS = 4;

// Finding a puzzle tries some millions of sets of hours, so here a set is a number with bit h for hour h.
const bitsOf = (hours: readonly number[]) => hours.reduce((bits, hour) => bits | (1 << hour), 0);
const hoursIn = (bits: number) => HOURS.filter((hour) => bits & (1 << hour));
const ALL_GOLD = bitsOf([...HOURS, CENTRE]);

function spread(waits: readonly number[], crowned: number): number {
  let gold = crowned | (1 << CENTRE);
  for (let before = 0; before !== gold; ) {
    before = gold;
    for (let hour = 1; hour < CENTRE; hour++) if (((waits[hour - 1] as number) & ~gold) === 0) gold |= 1 << hour;
  }
  return gold;
}

/** In rising order. */
export function goldHours(waits: Waits, crowned: readonly number[]): number[] {
  return hoursIn(spread(waits.map(bitsOf), bitsOf(crowned)));
}

const lowest = (bits: number) => 31 - Math.clz32(bits & -bits);

/** Every dark hour waits for a dark one, so a walk among them comes round to a loop. */
function someLoop(waits: readonly number[], dark: number): number {
  const next = (hour: number) => lowest((waits[hour - 1] as number) & dark);
  let hour = lowest(dark);
  for (let seen = 0; !(seen & (1 << hour)); hour = next(hour)) seen |= 1 << hour;
  let loop = 0;
  for (; !(loop & (1 << hour)); hour = next(hour)) loop |= 1 << hour;
  return loop;
}

/** Every smallest set of hours whose crowning turns all twelve gold, lowest first. None if `most` Kings are too few. */
export function solutionsOf(waits: Waits, most: number = MOST_KINGS): number[][] {
  const needs = waits.map(bitsOf);
  const found: number[] = [];
  // A loop needs a King, so each of its hours is tried, and then left out so that no set is found twice.
  function search(kings: number, crowned: number, gold: number, tried: number): void {
    if (gold === ALL_GOLD) found.push(crowned);
    else if (kings > 0)
      for (let untried = someLoop(needs, ALL_GOLD & ~gold) & ~tried; untried; untried &= ~tried) {
        const hour = untried & -untried;
        search(kings - 1, crowned | hour, spread(needs, gold | hour), tried);
        tried |= hour;
      }
  }
  for (let kings = 0; kings <= most && found.length === 0; kings++) search(kings, 0, spread(needs, 0), 0);
  return found.sort((a, b) => a - b).map(hoursIn);
}
