import { causesOf, type DeckNotice, type DeckProblem } from '../../cards/deck-problem.ts';
import { count, list } from './grammar.ts';

const MOST_NAMED = 6;

function wrongCards({ cards, repeated, missing }: Extract<DeckProblem, { kind: 'wrong-cards' }>): string {
  const size = cards === 52 ? '' : `This deck has ${count(cards, 'card')}, not 52. `;
  const faults = repeated
    .slice(0, MOST_NAMED / 2)
    .map(({ card, times }) => `${card} appears ${times === 2 ? 'twice' : `${times} times`}`);
  if (missing.length > 0 && missing.length <= MOST_NAMED)
    faults.push(`${faults.length ? 'and ' : ''}${list(missing)} ${missing.length > 1 ? 'are' : 'is'} missing`);
  return `${size}${faults.join(', ')}${faults.length ? '.' : ''}`.trim();
}

function cause(problem: DeckProblem): string {
  switch (problem.kind) {
    case 'no-deck':
      return 'There is no deck here.';
    case 'not-text':
      return 'This is not a text file. Save it as plain text or CSV.';
    case 'long-paste':
      return 'This is too long: the limit is 1 MB.';
    case 'long-line':
      return 'This line is too long: the limit is 1 MB.';
    case 'long-json':
      return 'This JSON is too long: the limit is 64 MB, and a million items in one list.';
    case 'bad-json':
      return 'This JSON is broken, or has no "deck" or "cards".';
    case 'needs-suits':
      return 'This game needs suits, and the deck has only ranks.';
    case 'uneven-pile':
      return 'A pile must have four cards.';
    case 'stray-mark':
      return 'A lone # ends a UVa file, which lists the bottom card first. Choose the order and try again.';
    case 'unknown-card':
      return `"${problem.word}" is not a card. Write cards as AS, 10H or Queen of Clubs.`;
    case 'joker':
      return `"${problem.word}" is a joker. Take the jokers out.`;
    case 'knight':
      return `"${problem.word}" is a Knight, which this deck does not have.`;
    case 'numbering':
      return `"${problem.word}" suggests a numbering such as 0–12 or 1–52. Number ranks from 1 (Ace) to 13 (King).`;
    case 'no-suit':
      return `"${problem.word}" has no suit, but other cards do.`;
    case 'misnumbered':
      return `"${problem.word}" is neither a card nor the next number. Keep numbered rows and columns in order.`;
    case 'left-over':
      return `"${problem.word}" is left over beside a whole deck.`;
    case 'wrong-cards':
      return wrongCards(problem);
  }
}

export const decks = {
  label: 'Type or paste 52 cards',
  openFile: 'Open a file',
  order: 'Order',
  orders: { 'top-first': 'Top card first', 'bottom-first': 'Bottom card first', piles: "Pile by pile, from 1 o'clock" },
  understood: 'Cards read',
  repeated: (card: string): string => `${card}, repeated`,
  notACard: (word: string): string => `${word}, not a card`,
  noSuit: (rank: string): string => `${rank}, no suit`,
  tap: 'Tap your cards in order',
  suits: { C: 'Clubs', D: 'Diamonds', H: 'Hearts', S: 'Spades' },
  takeBack: 'Take back',
  clear: 'Start again',
  missing: 'Missing',
  soFar: (cards: number): string => `${cards} of 52 cards.`,
  whole: 'All 52 cards are here.',
  several: (decks: number): string => `This is the first of ${count(decks, 'deck')}.`,
  ranksOnly: "The suits will be made up. Grandfather's Clock needs suits of your own.",
  noPuzzle: 'Kingmaker cannot be won with this deck: it would need five Kings or more.',
  problem: (problem: DeckProblem): string =>
    ('line' in problem ? `line ${problem.line}: ` : '') + causesOf(problem).map(cause).join(' '),
  notice(notice: DeckNotice): string {
    switch (notice.kind) {
      case 'uva':
        return 'The closing # marks a UVa file, so it was read bottom card first.';
      case 'maybe-uva':
        return 'This could be a UVa file, which lists the bottom card first. It was read top card first.';
      case 'maybe-piles':
        return 'Thirteen rows of four could be piles. They were read as a deck, not as piles.';
      case 'commented':
        return `Line ${notice.line} has cards, but was skipped: # begins a comment.`;
      case 'after-end':
        return `The # on line ${notice.line} ends the input, so the cards after it were not read.`;
      case 'reordered':
        return `"${notice.word}" may give another order. The rows were read as they stand.`;
      case 'rival':
        return `The cards were read from "${notice.read}", not from "${notice.other}", which differs.`;
      case 'skipped':
        return `Line ${notice.line} was skipped: it is not cards.`;
    }
  },
};
