// What the parent chooses, and the deals that follow from it.
import { arrowsOf, loopsOf } from '../../../analysis/loops.ts';
import { PACK, type Suit, suitOf } from '../../../cards/card.ts';
import { deckDeal } from '../../../cards/deal.ts';
import type { Setup } from '../../../session/round.ts';
import { type Setting, setting } from '../../page/settings.ts';
import { randomDeal } from '../../platform/random.ts';

export const HELP_LEVELS = ['always', 'later', 'never'] as const;
export type HelpLevel = (typeof HELP_LEVELS)[number];

export const SUIT_COUNTS = [1, 2, 4] as const;

export const helpLevel: Setting<HelpLevel> = setting('learnHelp', HELP_LEVELS);
export const suitCount: Setting<(typeof SUIT_COUNTS)[number]> = setting('learnSuits', SUIT_COUNTS);
export const comesOut: Setting<boolean> = setting('learnArranged', [false, true]);

/** Two suits are of two colours. */
export function firstSuits(count: number): readonly Suit[] {
  return (['H', 'S', 'D', 'C'] as const).slice(0, count);
}

export function drawLesson(): Setup {
  const suits = firstSuits(suitCount.value);
  for (;;) {
    const whole = randomDeal();
    const deck = whole.deck.filter((card) => suits.includes(suitOf(card)));
    const deal = deck.length === PACK.length ? whole : deckDeal(deck);
    if (!comesOut.value) return { deal, origin: 'random' };
    if (loopsOf(arrowsOf(deck)).length === 0) return { deal, origin: 'arranged' };
  }
}
