import { at, type Card, rankOf, type Suit, suitOf } from '../../cards/card.ts';
import { CENTRE } from '../../games/table.ts';

const RANK_NAMES = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King'.split(' ');
const SUIT_NAMES: Record<Suit, string> = { C: 'Clubs', D: 'Diamonds', H: 'Hearts', S: 'Spades' };

export const cards = {
  rank: (rank: number): string => at(RANK_NAMES, rank - 1),
  card: (card: Card): string => `${cards.rank(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`,
  /** A pile of the clock, as it reads inside a sentence. */
  hour: (hour: number): string => (hour === CENTRE ? 'the centre' : `${hour} o'clock`),
};
