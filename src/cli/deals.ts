import { calendarDate, type Deal, dealAfter, drawDealNumber, numberedDeal, parseDeal } from '../cards/deal.ts';
import { asUsage } from './failure.ts';

export function newDealNumber(): number {
  return drawDealNumber(randomWord);
}

export function newDeal(): Deal {
  return numberedDeal(newDealNumber());
}

/** The deal of that name, or with no name a new one. */
export function namedDeal(name: string | undefined): Deal {
  return name === undefined ? newDeal() : asUsage(() => parseDeal(name, calendarDate(new Date())));
}

/** Consecutive deals. A range that runs past the last deal is refused before any is dealt. */
export function* dealsFrom(first: Deal, count = 1): Generator<Deal> {
  asUsage(() => dealAfter(first, count - 1));
  for (let steps = 0; steps < count; steps++) yield dealAfter(first, steps);
}

export function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}
