// Grandfather's Clock: build twelve foundations up in suit until each shows its own hour.
import { at, type Card, type Deck, KING, makeCard, PACK, rankOf, suitOf } from '../../cards/card.ts';
import { GameError, type Move, type Outcome, type Rules } from '../../engine/rules.ts';
import { faceUp, hourName, isHour, type PileName, pileNumber, type Table } from '../../engine/table.ts';

type Stacks = readonly (readonly Card[])[];

interface GrandfatherState {
  readonly deck: Deck;
  /** Both list the exposed card last. */
  readonly hours: Stacks;
  readonly columns: Stacks;
  readonly resigned?: true;
}

/** The first card of each hour, from 1 o'clock. */
export const FOUNDATIONS: Deck = ['TS', 'JH', 'QC', 'KD', '2S', '3H', '4C', '5D', '6S', '7H', '8C', '9D'];
export const COLUMNS = 8;
/** Cards can often be moved to and fro for ever. Seeing that it is useless takes a search, so the host plays this. */
export const RESIGN: Move = 'resign';

/** The card an hour takes next, or nothing once it shows its own hour. */
export function cardNeeded(hour: number, top: Card): Card | undefined {
  return rankOf(top) === hour ? undefined : makeCard((rankOf(top) % KING) + 1, suitOf(top));
}

/** `8D>c3` to a column, `8D>h11` to an hour. */
export function makeGrandfatherMove(card: Card, to: PileName): Move {
  return `${card}>${to}`;
}

export function parseGrandfatherMove(move: Move): { readonly card: Card; readonly to: PileName } {
  return { card: move.slice(0, 2) as Card, to: move.slice(3) as PileName };
}

function start(deck: Deck): GrandfatherState {
  if (deck.length !== PACK.length) throw new GameError({ kind: 'short-deck', cards: deck.length });
  const rest = deck.filter((card) => !FOUNDATIONS.includes(card));
  return {
    deck,
    hours: FOUNDATIONS.map((card) => [card]),
    columns: Array.from({ length: COLUMNS }, (_, column) => rest.filter((_, k) => k % COLUMNS === column)),
  };
}

function cardMoves({ hours, columns }: GrandfatherState): readonly Move[] {
  const needed = hours.map((cards, i) => cardNeeded(i + 1, at(cards, -1)));
  const exposed = columns.map((cards) => cards.at(-1));
  return exposed.flatMap((card) => {
    if (!card) return [];
    const homes = needed.flatMap((wanted, i) => (wanted === card ? hourName(i + 1) : []));
    const rests = exposed.flatMap((top, i): PileName[] =>
      !top || rankOf(top) === rankOf(card) + 1 ? [`c${i + 1}`] : [],
    );
    return [...homes, ...rests].map((to) => makeGrandfatherMove(card, to));
  });
}

function moves(state: GrandfatherState): readonly Move[] {
  const open = state.resigned ? [] : cardMoves(state);
  return open.length > 0 ? [...open, RESIGN] : [];
}

function play(state: GrandfatherState, move: Move): GrandfatherState {
  if (move === RESIGN) return { ...state, resigned: true };
  const { card, to } = parseGrandfatherMove(move);
  const add = (stacks: Stacks) => stacks.map((cards, i) => (i + 1 === pileNumber(to) ? [...cards, card] : cards));
  const columns = state.columns.map((cards) => (cards.at(-1) === card ? cards.slice(0, -1) : cards));
  return isHour(to) ? { ...state, columns, hours: add(state.hours) } : { ...state, columns: add(columns) };
}

function outcome(state: GrandfatherState): Outcome {
  if (state.columns.every((cards) => cards.length === 0)) return 'won';
  return moves(state).length > 0 ? 'playing' : 'lost';
}

function table({ deck, hours, columns }: GrandfatherState): Table {
  const shown = (cards: Deck) => cards.map((card) => faceUp(deck, deck.indexOf(card)));
  return {
    piles: [
      ...hours.map((cards, i) => ({ name: hourName(i + 1), waiting: [], placed: shown(cards) })),
      ...columns.map((cards, i) => ({ name: `c${i + 1}` as const, waiting: shown(cards), placed: [] })),
    ],
  };
}

export const grandfather: Rules<GrandfatherState> = {
  version: 1,
  needsSuits: true,
  start,
  moves,
  play,
  outcome,
  table,
};
