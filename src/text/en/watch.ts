import { at } from '../../cards/card.ts';
import { cards } from './cards.ts';
import { count, percent } from './grammar.ts';

const DEPTHS = [
  'Bottom card',
  'Second card from the bottom',
  'Third card from the bottom',
  'Fourth card from the bottom',
];

export const watch = {
  title: 'A second chance',
  choose: 'The fourth King came early. Exchange it for a face-down card: choose a pile.',
  pile: (hour: number, inPile: number): string => `${count(inPile, 'face-down card')} at ${cards.hour(hour)}`,
  which: 'Which card?',
  marks: 'The King will lie in its place. The gold bar shows how deep that is.',
  bottom: 'Bottom',
  top: 'Top',
  /** `depth` is 0 for the bottom card. */
  card: (hour: number, depth: number, inPile: number): string =>
    `${at(DEPTHS, depth)} of ${inPile} at ${cards.hour(hour)}`,
  otherCard: 'Another card would have won',
  wouldHaveWon: (hour: number): string => `With the bottom card at ${cards.hour(hour)}, the King would have come last.`,
  take: 'Take this card',
  otherPile: 'Another pile',
  best: (hour: number, wins: number, of: number): string =>
    `Take the bottom card at ${cards.hour(hour)}. It wins ${wins} in ${of} (${percent(wins / of)}).`,
  wonDetail: (exchanged: boolean): string =>
    exchanged ? 'You won: the second chance came off.' : 'You won, and needed no second chance.',
  lostDetail: (cards: number): string => `The King came back with ${count(cards, 'card')} still face down.`,
  help: {
    clock: 'Play as in Clock: slide each card under the pile at its hour, and turn the top card of that pile.',
    exchange:
      'If the fourth King comes early, exchange it for any face-down card, and play on with that card. A gold bar shows how deep each card lies in its pile.',
    end: 'The game ends when the King comes up again. You win if it is the last card. Think about where it would lie longest.',
  },
};
