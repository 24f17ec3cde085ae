// Finds the cards in JSON: in what `deal` prints, and in the usual shapes of other programs.
import { RANKS } from '../card.ts';
import { DeckError, type OnNotice } from '../deck-problem.ts';
import { type Code, DECK_SIZE, isKnown } from './codes.ts';
import { disagree, fitOf, mayReorder, meritOf } from './columns.ts';
import { type Order, placeOf } from './order.ts';
import type { Entry } from './tables.ts';
import { codesIn } from './words.ts';

export const MOST_JSON_CHARACTERS: number = 2 ** 26;
/** The memory that `JSON.parse` needs depends on these more than on the length. No 64 MB of decks has more commas. */
const MOST_COMMAS = 30e6;
const MOST_LISTS_AND_OBJECTS = 3e6;
const MOST_DEPTH = 64;
const MOST_CARDS_IN_A_LIST = 2 ** 20;
const MOST_FIELDS = 200;
/** This much of a value is enough to tell what it holds. */
const SAMPLE = { leaves: 400, characters: 2000 };

function countOf(character: string, text: string): number {
  let count = 0;
  for (let place = text.indexOf(character); place >= 0; place = text.indexOf(character, place + 1)) count++;
  return count;
}

function isTooLarge(json: string): boolean {
  if (json.length > MOST_LISTS_AND_OBJECTS && countOf('[', json) + countOf('{', json) > MOST_LISTS_AND_OBJECTS)
    return true;
  return json.length > MOST_COMMAS && countOf(',', json) > MOST_COMMAS;
}

/** Gives `undefined` for text that is not JSON. */
export function parseJson(json: string, line: number): unknown {
  if (isTooLarge(json)) throw new DeckError({ kind: 'long-json', line });
  try {
    return json ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}

type Fields = Record<string, unknown>;

const isNested = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isObject = (value: unknown): value is Fields => isNested(value) && !Array.isArray(value);
/** Whether this could be one card, rather than a deck or a list. */
const isWord = (value: unknown): boolean => (typeof value === 'string' ? value.length < DECK_SIZE : !isNested(value));
const holdsObjects = (value: unknown): boolean => (Array.isArray(value) ? holdsObjects(value[0]) : isNested(value));

/** A field of an object, judged as a place for whole decks or piles. */
interface Candidate {
  readonly key: string;
  readonly text: string;
  /** 0 if it cannot hold them. */
  readonly merit: number;
  readonly fit: number;
  readonly hasObjects: boolean;
  readonly isPiles: boolean;
  /** Its cards in dealing order. */
  readonly dealt: readonly Code[];
}

export interface JsonReceiver {
  readonly order: Order | undefined;
  readonly onNotice: OnNotice;
  takeDealName(name: string): void;
  /** `fields` are those of an object that is one row of a table, such as a card. */
  takeEntry(entry: Entry, fields?: ReadonlyMap<string, string>): void;
}

export class JsonWalker {
  readonly #receiver: JsonReceiver;
  readonly #json: string;
  /** Names of fields that hold decks, the likeliest last. */
  readonly #deckKeys: readonly string[];
  #line: number;
  /** How far the text has been followed, and the place of the next line break, or -1 if there is none. */
  #cursor = 0;
  #nextBreak: number;

  constructor(json: string, firstLine: number, receiver: JsonReceiver) {
    this.#receiver = receiver;
    this.#json = json;
    this.#line = firstLine;
    this.#nextBreak = json.indexOf('\n');
    this.#deckKeys =
      receiver.order === 'piles' ? ['decks', 'deck', 'cards', 'piles'] : ['piles', 'decks', 'deck', 'cards'];
  }

  visit(value: unknown, isPile = false, depth = 0): void {
    this.#checkDepth(depth);
    if (isObject(value)) this.#visitObject(value, isPile, depth);
    else if (!Array.isArray(value)) this.#takeWords([value], isPile);
    else if (value.length > 0 && value.every(isWord)) this.#takeWords(value, isPile);
    else {
      if (value.length === RANKS.length && value.every(isObject)) this.#checkOrderOfPiles(value);
      for (const item of value) this.visit(item, isPile, depth + 1);
      // A list ends as a paragraph does, unless it is only a rank and a suit.
      if (value.length > 2) this.#receiver.takeEntry({ text: '', line: this.#line });
    }
  }

  #checkDepth(depth: number): void {
    if (depth > MOST_DEPTH) throw new DeckError({ kind: 'deep-json', line: this.#line });
  }

  /** `JSON.parse` keeps no places, so the text is followed from each thing that is read to the next. */
  #lineOf(written: string): number {
    if (this.#nextBreak < 0) return this.#line;
    const found = this.#json.indexOf(written, this.#cursor);
    if (found < 0) this.#nextBreak = -1;
    this.#cursor = found + written.length;
    while (this.#nextBreak >= 0 && this.#nextBreak < found) {
      this.#line++;
      this.#nextBreak = this.#json.indexOf('\n', this.#nextBreak + 1);
    }
    return this.#line;
  }

  /** The words keep their line breaks, so that a message can name the line of any one. */
  #takeWords(items: readonly unknown[], isPile: boolean): void {
    const line = this.#lineOf(String(items[0]));
    if (items.length > MOST_CARDS_IN_A_LIST) throw new DeckError({ kind: 'long-json', line });
    const words = items.map((item, i) => {
      const lineBefore = this.#line;
      const breaks = i === 0 ? 0 : this.#lineOf(String(item)) - lineBefore;
      return '\n'.repeat(breaks) + (String(item).trim() || '?');
    });
    const text = words.join();
    if (text.length > 8 * MOST_CARDS_IN_A_LIST) throw new DeckError({ kind: 'long-json', line });
    this.#receiver.takeEntry({ text, line, isPile });
  }

  #visitObject(object: Fields, isPile: boolean, depth: number): void {
    if (typeof object.deal === 'string') this.#receiver.takeDealName(object.deal);
    const keys = Object.keys(object).slice(0, MOST_FIELDS);
    const fields = keys.map((key) => this.#judge(key, object[key], depth));
    const [best, ...others] = fields.filter(({ merit }) => merit > 0).sort((one, other) => other.merit - one.merit);
    const line = this.#lineOf(best ? `"${best.key}"` : '{');
    if (fields.length === 0) throw new DeckError({ kind: 'no-cards-in-json', line });
    if (!best) {
      this.#receiver.takeEntry({ text: '?', line, isPile }, new Map(fields.map(({ key, text }) => [key, text])));
      return;
    }
    const rival = others.find(({ hasObjects, fit, dealt }) =>
      hasObjects ? fit >= DECK_SIZE : disagree(best.dealt, dealt),
    );
    if (rival) this.#receiver.onNotice({ kind: 'rival', read: best.key, other: rival.key });
    this.visit(object[best.key], isPile || best.isPiles, depth + 1);
  }

  #judge(key: string, value: unknown, depth: number): Candidate {
    const text = this.#sample(value, depth + 1, []).join(' ');
    const codes = isNested(value) || text.length > DECK_SIZE / 2 ? codesIn(text) : [];
    const hasObjects = holdsObjects(value);
    const { fit, hasSuits } = hasObjects ? { fit: codes.filter(isKnown).length, hasSuits: false } : fitOf(codes);
    const weight = this.#deckKeys.indexOf(key.toLowerCase()) + 1;
    const isLikely = fit >= RANKS.length || (weight > 0 && text !== '' && Array.isArray(value));
    const merit = isLikely ? meritOf(fit > DECK_SIZE / 2, weight, hasSuits, Math.min(fit, DECK_SIZE)) : 0;
    const isPiles = key.toLowerCase() === 'piles';
    const dealt = isPiles ? codes.map((_, i) => codes[placeOf(i, codes.length, 'piles')] ?? 0) : codes;
    return { key, text, merit, fit, hasObjects, isPiles, dealt };
  }

  /** Adds the first strings and numbers within a value to `leaves`. */
  #sample(value: unknown, depth: number, leaves: string[]): string[] {
    this.#checkDepth(depth);
    if (!isNested(value)) leaves.push(String(value ?? '').slice(0, SAMPLE.characters));
    else {
      for (const item of Array.isArray(value) ? value : Object.values(value)) {
        if (leaves.length >= SAMPLE.leaves) break;
        this.#sample(item, depth + 1, leaves);
      }
    }
    return leaves;
  }

  /** Thirteen objects may be piles, with a field that numbers them in another order. */
  #checkOrderOfPiles(piles: readonly Fields[]): void {
    const keys = Object.keys(piles[0] ?? {}).slice(0, MOST_FIELDS);
    const rows = piles.map((pile) => keys.map((key) => (isNested(pile[key]) ? '' : String(pile[key]))));
    const word = keys.find((key, column) => mayReorder(key, column, rows));
    if (word) this.#receiver.onNotice({ kind: 'reordered', word });
  }
}
