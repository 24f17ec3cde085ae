// Cards in a JSON object: what `deal` prints, and the usual shapes of other programs.
import { DeckError } from '../deck-problem.ts';
import { LONGEST_LINE } from './rows.ts';

/** The text of one array of cards, and whether the object calls it a pile. */
export interface Listing {
  readonly text: string;
  readonly isPile: boolean;
}

const DEEPEST = 6;

function fieldsOf(value: unknown): Readonly<Record<string, unknown>> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return {};
  return Object.fromEntries(Object.entries(value).map(([key, field]) => [key.toLowerCase(), field]));
}

/** `"AS"`, `1`, `{"code": "AS"}` or `{"rank": "A", "suit": "S"}`. A numbered suit could be any, so it is not read. */
function cardText(value: unknown): string | undefined {
  if (typeof value !== 'object' || value === null) return String(value).trim() || '?';
  const { code, card, rank, value: face, suit = '' } = fieldsOf(value);
  const name = code ?? card;
  if (typeof name === 'string') return name;
  const number = rank ?? face;
  return typeof suit === 'string' && /^(string|number)$/.test(typeof number) ? `${number} ${suit}` : undefined;
}

export function listingsIn(json: string, line: number, preferPiles: boolean): readonly Listing[] {
  const listings: Listing[] = [];
  const refusal = () => new DeckError({ kind: 'bad-json', line });

  function visit(value: unknown, isPile: boolean, depth: number): void {
    if (depth > DEEPEST) throw refusal();
    const cards = (Array.isArray(value) ? value : [value]).map(cardText);
    if (!cards.includes(undefined)) {
      const text = cards.join(' ');
      if (text.length <= LONGEST_LINE) listings.push({ text, isPile });
      else if (Array.isArray(value)) for (const item of value) visit(item, isPile, depth + 1);
      else throw new DeckError({ kind: 'long-line', line });
    } else if (Array.isArray(value)) {
      for (const item of value) visit(item, isPile, depth + 1);
    } else {
      const { cards, deck, decks, piles } = fieldsOf(value);
      const choices = preferPiles ? [piles, cards, deck, decks] : [cards, deck, decks, piles];
      const chosen = choices.find(Array.isArray) ?? choices.find((choice) => choice && typeof choice !== 'number');
      if (!chosen) throw refusal();
      visit(chosen, isPile || chosen === piles, depth + 1);
    }
  }

  try {
    visit(JSON.parse(json), false, 0);
  } catch (error) {
    throw error instanceof SyntaxError ? refusal() : error;
  }
  return listings;
}
