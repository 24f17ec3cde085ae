import type { Card, Deck } from '../../cards/card.ts';
import { advance, cardInPlay, deal, holdsLastKing } from '../../games/clock.ts';

/** The cards that Clock turns, in order. */
export function lineOf(deck: Deck): Card[] {
  const line: Card[] = [];
  for (let state = deal(deck); !holdsLastKing(state); ) {
    state = advance(state);
    line.push(cardInPlay(state) as Card);
  }
  return line;
}
