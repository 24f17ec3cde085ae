import { KING, rankOf } from '../../../cards/card.ts';
import type { Deal } from '../../../cards/deal.ts';
import type { Setup } from '../../../engine/round.ts';
import { CENTRE } from '../../../engine/table.ts';
import { oneOf, type Preference, type Settings } from '../../../web/platform/settings.ts';
import { arrowsOf, type Loop, loopsOf } from '../../clock/loops.ts';

export const PARS = [1, 2, 3, 4, 5, 6] as const;

export const DIFFICULTY: Preference<number> = oneOf<number>('peekPar', [2, 1, 3, 4, 5, 6]);
/** Whether the first, easy puzzle has been solved or passed over. */
export const TAUGHT: Preference<boolean> = oneOf('peekTaught', [false, true]);

/** There are as many as the deal's par. */
export function loopsDealt({ deck }: Deal): readonly Loop[] {
  return loopsOf(arrowsOf(deck));
}

/** Two hours that wait for each other are the plainest loop to see. */
export function isLesson(deal: Deal): boolean {
  const loops = loopsDealt(deal);
  return loops.length === 1 && loops.flat().length === 2;
}

/** The two arrows of a lesson should be long, and should not seem to point at a King. */
function teachesClearly(deal: Deal): boolean {
  const hours = loopsDealt(deal).flat();
  const apart = Math.max(...hours) - Math.min(...hours);
  const kingInTheWay = deal.deck.some((card, place) => rankOf(card) === KING && hours.includes((place % CENTRE) + 1));
  return isLesson(deal) && apart >= 3 && apart <= 9 && !kingInTheWay;
}

/** About one deal in 1,500 has par 6, so even that takes only milliseconds. */
export function drawPuzzle(settings: Settings, randomDeal: () => Deal): Setup {
  for (;;) {
    const deal = randomDeal();
    if (settings(TAUGHT).value ? loopsDealt(deal).length === settings(DIFFICULTY).value : teachesClearly(deal))
      return { deal, origin: 'random' };
  }
}
