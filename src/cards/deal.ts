import { type Deck, isDeck, PACK, PLACE_IN_PACK } from './card.ts';
import { InputError } from './input-error.ts';
import { LAST_MICROSOFT_DEAL, LAST_PYSOL_DEAL, pysolDeck } from './pysol.ts';
import { LAST_DEAL, numberedDeck } from './shuffle.ts';

/** A deck and its name, spelled the one way that links and saves use. */
export interface Deal {
  readonly name: string;
  readonly deck: Deck;
}

export type DealProblem =
  | { readonly kind: 'unknown-deal' | 'no-such-date' | 'broken-deck-name' | 'no-next-deal'; readonly name: string }
  | { readonly kind: 'deal-out-of-range'; readonly name: string; readonly first: string; readonly last: string }
  | { readonly kind: 'undated-daily' };

export class DealError extends InputError<DealProblem> {}

/** "New deal" draws from 1 to this: short enough to read out. */
const LAST_RANDOM_DEAL = 999_999_999;

const LONGEST_NAME = 200;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const NUMBER = /^#?\s*(-?\d+|\d{1,3}([ ,.'’_])\d{3}(?:\2\d{3})*)$/;
const DAY = 86_400_000;

export function numberedDeal(number: number): Deal {
  return { name: String(number), deck: numberedDeck(number) };
}

/** Names any deck by one letter a card: A is the first card of `PACK`, and z the last. */
export function deckDeal(deck: Deck): Deal {
  return { name: `deck:${deck.map((card) => LETTERS[PLACE_IN_PACK.get(card) as number]).join('')}`, deck };
}

/** A deal number for "New deal", from a source of random 32-bit words. */
export function drawDealNumber(randomWord: () => number): number {
  for (;;) {
    const number = randomWord() >>> 2;
    if (number >= 1 && number <= LAST_RANDOM_DEAL) return number;
  }
}

/** A date in the local calendar, as `daily:` names spell it. */
export function calendarDate(date: Date): string {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}

/** `2027-01-31` for 20270131, which is how a round's options keep a day. */
export function makeDay(day: number): string {
  return String(day).replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
}

function inRange(text: string, name: string, first: bigint, last: bigint, prefix = ''): bigint {
  const digits = NUMBER.exec(text)?.[1];
  if (!digits) throw new DealError({ kind: 'unknown-deal', name });
  const number = BigInt(digits.replace(/[^\d-]/g, ''));
  if (number >= first && number <= last) return number;
  throw new DealError({ kind: 'deal-out-of-range', name, first: prefix + first, last: prefix + last });
}

function pysolDeal(text: string, name: string): Deal {
  const microsoft = /^ms/i.test(text);
  const prefix = microsoft ? 'pysol:ms' : 'pysol:';
  const seed = inRange(
    text.slice(microsoft ? 2 : 0),
    name,
    0n,
    microsoft ? LAST_MICROSOFT_DEAL : LAST_PYSOL_DEAL,
    prefix,
  );
  return { name: prefix + seed, deck: pysolDeck(seed, microsoft) };
}

function dailyDeal(date: string, name: string): Deal {
  const time = /^[1-9]\d{3}-\d\d-\d\d$/.test(date) ? Date.parse(date) : Number.NaN;
  // Some engines read 30 February as a day in March.
  if (Number.isNaN(time) || !new Date(time).toISOString().startsWith(date))
    throw new DealError({ kind: 'no-such-date', name });
  return { name: `daily:${date}`, deck: numberedDeck(Number(date.replaceAll('-', ''))) };
}

function spelledDeal(letters: string, name: string): Deal {
  const cards = [...letters].map((letter) => PACK[LETTERS.indexOf(letter)]);
  if (!isDeck(cards)) throw new DealError({ kind: 'broken-deck-name', name });
  return deckDeal(cards);
}

/** Reads any deal name. `today` (YYYY-MM-DD) says which deal a bare `daily` means. */
export function parseDeal(text: string, today?: string): Deal {
  if (text.length > LONGEST_NAME) throw new DealError({ kind: 'unknown-deal', name: `${text.slice(0, 40)}…` });
  // NFKC folds full-width digits and the no-break spaces that group numbers.
  const name = text.normalize('NFKC').trim();
  const [, family = '', rest = ''] = /^([a-z]+)\s*(?::\s*(.*))?$/i.exec(name) ?? [];
  switch (family.toLowerCase()) {
    case 'pysol':
      return pysolDeal(rest, name);
    case 'deck':
      return spelledDeal(rest, name);
    case 'daily': {
      const date = rest || today;
      if (!date) throw new DealError({ kind: 'undated-daily' });
      return dailyDeal(date, name);
    }
    default:
      return numberedDeal(Number(inRange(name, name, 1n, BigInt(LAST_DEAL))));
  }
}

/** The deal so many numbers, or days, after this one. */
export function dealAfter(deal: Deal, steps: number): Deal {
  if (steps === 0) return deal;
  if (deal.name.startsWith('deck:')) throw new DealError({ kind: 'no-next-deal', name: deal.name });
  if (deal.name.startsWith('daily:')) {
    const day = new Date(Date.parse(deal.name.slice('daily:'.length)) + steps * DAY);
    if (Number.isNaN(day.getTime())) throw new DealError({ kind: 'no-next-deal', name: deal.name });
    return parseDeal(`daily:${day.toISOString().split('T')[0]}`);
  }
  return parseDeal(deal.name.replace(/\d+$/, (digits) => String(BigInt(digits) + BigInt(steps))));
}
