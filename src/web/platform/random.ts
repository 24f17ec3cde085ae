import { at } from '../../cards/card.ts';
import { type Deal, drawDealNumber, numberedDeal } from '../../cards/deal.ts';

// `getRandomValues` works over plain HTTP, where `randomUUID` does not.
const words = (count: number) => [...crypto.getRandomValues(new Uint32Array(count))];

export function randomDeal(): Deal {
  return numberedDeal(drawDealNumber(() => at(words(1), 0)));
}

export function randomId(): string {
  return words(2)
    .map((word) => word.toString(36).padStart(7, '0'))
    .join('');
}
