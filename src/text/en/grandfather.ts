import type { Card, Deck } from '../../cards/card.ts';
import { isHour, type PileName, pileNumber } from '../../games/table.ts';
import { cards } from './cards.ts';
import { count, list } from './grammar.ts';

const pile = (name: PileName) => (isHour(name) ? cards.hour(pileNumber(name)) : `column ${pileNumber(name)}`);

/** What is said while Grandfather's Clock is played, on the web and in the terminal. */
export const grandfather = {
  aim: 'Build each hour up in suit until it shows its own number.',
  progress: (home: number, all: number): string => `${home} of ${all} placed`,
  /** `size` counts the card and the run on top of it. */
  moved: (card: Card, size: number, to: PileName): string =>
    `${cards.card(card)}${size > 1 ? ` and ${size - 1} more` : ''} to ${pile(to)}.`,
  uncovered: (column: number, card: Card | undefined): string =>
    card ? `Column ${column} shows the ${cards.card(card)}.` : `Column ${column} is empty.`,
  needs: (hour: number, card: Card | undefined): string =>
    card ? `${cards.hour(hour)} needs the ${cards.card(card)}.` : `${cards.hour(hour)} is finished.`,
  /** The exposed card comes first. */
  column: (column: number, held: Deck): string =>
    held.length ? `Column ${column}: ${held.map(cards.card).join(', on ')}.` : `Column ${column} is empty.`,
  canGo: (card: Card, to: readonly PileName[]): string => `${cards.card(card)} can go to ${list(to.map(pile))}.`,
  cannotGo: (card: Card, to: PileName): string => `The ${cards.card(card)} cannot go to ${pile(to)}.`,
  cannotMove: (card: Card): string => `The ${cards.card(card)} cannot move.`,
  hint: (card: Card, to: PileName): string => `Move the ${cards.card(card)} to ${pile(to)}.`,
  verdict: {
    winnable: 'This can still be won.',
    unwinnable: 'This can no longer be won.',
    unknown: 'The search gave up without an answer.',
  },
  neverWinnable: 'This deal could never be won.',
  wentBack: (moves: number): string => `Back ${count(moves, 'move')}. This can still be won.`,
  finishing: 'Nothing can go wrong now.',
  won: 'Every hour is right!',
  wonDetail: (moves: number): string => `You won in ${count(moves, 'move')}.`,
  stuck: 'No useful move is left',
  stuckDetail: (left: number): string => `None of the last ${count(left, 'card')} can reach its hour.`,
  run: (card: Card, above: number, column: number): string =>
    `Column ${column}: ${cards.card(card)} and ${above} more.`,
  lies: (column: number, above: number): string => `It is in column ${column}, under ${count(above, 'card')}.`,
  listen: 'Press S to hear the table.',
  searching: 'Searching…',
  stop: 'Stop',
  check: 'Can win?',
  winnableOnly: 'Deal only games that can be won',
  help: {
    hours: 'Build each hour up in suit until it shows its own number. Finish all twelve to win.',
    needs: 'A gold tag shows the card that an hour needs. An Ace follows a King. Cards never leave an hour.',
    columns: 'Move the last card of a column onto a card one higher, of any suit. A King never goes on an Ace.',
    empty: 'Any card can fill an empty column. A run moves at once if it could move one card at a time.',
    input:
      'Tap a card and then its place, or drag it. Tap it twice to send it to its hour, but think first: a lower card may need to rest on it.',
    solver: 'Hints always lead to a win. If there is none, "Go back" finds the last position that had one.',
  },
};
