import { type Deal, drawDealNumber, numberedDeal } from '../../cards/deal.ts';

/** `getRandomValues` works over plain HTTP, where `randomUUID` does not. */
export function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}

export function randomDeal(): Deal {
  return numberedDeal(drawDealNumber(randomWord));
}

export function randomId(): string {
  return [randomWord(), randomWord()].map((word) => word.toString(36).padStart(7, '0')).join('');
}
