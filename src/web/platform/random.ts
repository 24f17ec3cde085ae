import { type Deal, drawDealNumber, numberedDeal } from '../../cards/deal.ts';
import { drawId } from '../../engine/round.ts';

/** `getRandomValues` works over plain HTTP, where `randomUUID` does not. */
export function randomWord(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] as number;
}

export function randomDeal(): Deal {
  return numberedDeal(drawDealNumber(randomWord));
}

export function randomId(): string {
  return drawId(randomWord);
}
