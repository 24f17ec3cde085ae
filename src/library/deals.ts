import { type Deck, isDeck } from '../cards/card.ts';
import { type Deal, DealError, deckDeal, parseDeal } from '../cards/deal.ts';
import { DeckError } from '../cards/deck-problem.ts';
import { decoderFor } from '../cards/reader/encoding.ts';
import { ORDERS, type Order } from '../cards/reader/order.ts';
import { DeckReader, decksIn } from '../cards/reader/reader.ts';
import { LABEL } from '../engine/save.ts';
import { GAMES } from '../games/index.ts';
import type { GameId } from '../games/names.ts';
import { decks } from '../locales/en/screens.ts';
import { checkOptions } from './arguments.ts';
import { worded } from './refusal.ts';

/** A deal, or its name or number. */
export type DealLike = Deal | string | number;

/** A deal that was read from text. */
export interface ReadDeal extends Deal {
  /** It was written without suits, so the deck's own are made up. */
  readonly ranksOnly: boolean;
  /** Which reading was taken, where the text allowed two. Usually empty. */
  readonly notes: readonly string[];
}

function namedDeal(name: unknown): Deal {
  if (typeof name !== 'string' && typeof name !== 'number' && typeof name !== 'bigint')
    throw new TypeError('A deal must be named by a string or a number.');
  // As text, 123.456 would be a number grouped in thousands.
  if (typeof name === 'number' && !Number.isInteger(name))
    throw new DealError({ kind: 'unknown-deal', name: String(name) });
  return parseDeal(String(name));
}

/** The deal with this number or name: `482113907`, `'pysol:7'`, `'daily:2027-01-31'` or `'deck:…'`. */
export function getDeal(name: string | number): Deal {
  return worded(() => namedDeal(name));
}

/** Every deck in a text or a file's bytes, in any of the notations that the command line reads. */
export function readDecks(
  source: string | Uint8Array,
  options: { readonly order?: Order | undefined } = {},
): ReadDeal[] {
  checkOptions(options, "{ order: 'piles' }");
  const { order } = options;
  if (order !== undefined && !ORDERS.includes(order)) throw new TypeError(`order must be one of ${ORDERS.join(', ')}.`);
  if (typeof source !== 'string' && !ArrayBuffer.isView(source))
    throw new TypeError('Decks are read from a string or a Uint8Array.');
  const notes: string[] = [];
  const reader = new DeckReader({ order, onNotice: (notice) => notes.push(decks.notice(notice)) });
  const text = typeof source === 'string' ? source : decoderFor(source).decode(source);
  return worded(() =>
    Array.from(decksIn(text, reader), ({ deck, ranksOnly }) => ({ ...deckDeal(deck), ranksOnly, notes })),
  );
}

/** Checks a deal that the caller may have put together, and copies it, so that later changes to it change no game. */
export function dealFor(game: GameId, deal: DealLike): Deal {
  if (typeof deal !== 'object') return namedDeal(deal);
  const deck: Deck | undefined = deal?.deck;
  if (!Array.isArray(deck) || !isDeck(deck) || typeof deal.name !== 'string')
    throw new TypeError('A deal is a name, a number, or what getDeal or readDecks returned.');
  if (!LABEL.test(deal.name)) throw new TypeError("A deal's name must be one line of 1 to 200 characters.");
  if ('ranksOnly' in deal && deal.ranksOnly && GAMES[game].rules.needsSuits)
    throw new DeckError({ kind: 'needs-suits' });
  return { name: deal.name, deck: [...deck] };
}
