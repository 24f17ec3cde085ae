// Changes to a deck that is being entered. A card keeps its place when another is replaced or removed.
import { type Card, indexOfRank, isCard, PACK, rankOf, SUIT_SYMBOLS, suitOf } from '../../cards/card.ts';
import type { Slot } from '../../cards/reader/faults.ts';
import { previewDeck } from '../../cards/reader/preview.ts';
import type { Draft } from '../../records/deck-draft.ts';

export const EMPTY_DRAFT: Draft = { text: '', gaps: [] };

/** A card as it was read, or a gap. */
export type Place = Slot | undefined;

const slotsOf = ({ text, order }: Draft) => previewDeck(text, order).slots;
const written = (card: Card) => indexOfRank(rankOf(card)) + SUIT_SYMBOLS[suitOf(card)];

/** The cards with the gaps between them, up to the last card. */
export function placesOf(slots: readonly Slot[], gaps: Draft['gaps']): Place[] {
  return slots.flatMap((slot, cardsBefore) => [
    ...gaps.filter((gap) => gap === cardsBefore).map(() => undefined),
    slot,
  ]);
}

/** Where a card goes unless the player chooses a place: into the first gap, or else after the last card. */
export function nextPlace(places: readonly Place[]): number {
  return places.includes(undefined) ? places.indexOf(undefined) : places.length;
}

/** Writes the draft again as a plain list, after `change` has rearranged its places. */
function rewrite(draft: Draft, change: (places: Place[]) => void): Draft {
  const { slots, order } = previewDeck(draft.text, draft.order);
  const places = placesOf(slots, draft.gaps);
  change(places);
  const words: string[] = [];
  const gaps: number[] = [];
  for (const place of places) {
    if (place) words.push(`${isCard(place.card) ? written(place.card) : place.word} `);
    else gaps.push(words.length);
  }
  return {
    text: words.join(''),
    // A plain list no longer says for itself that it is piles, or bottom card first.
    order: order === 'top-first' ? draft.order : order,
    gaps: gaps.filter((gap) => gap < words.length),
  };
}

export function putCard(draft: Draft, place: number, card: Card): Draft {
  if (place !== placesOf(slotsOf(draft), draft.gaps).length)
    return rewrite(draft, (places) => {
      places[place] = { word: card, card };
    });
  // A card after the last leaves the text as it was typed, and starts a new line if it would fall into a comment.
  const { text } = draft;
  const inComment = text.includes('#', text.lastIndexOf('\n'));
  const space = /\S$/.test(text) ? ' ' : '';
  return { ...draft, text: `${text}${inComment ? '\n' : space}${written(card)} ` };
}

/** A card leaves a gap, unless the deck has too many. A gap is closed. */
export function remove(draft: Draft, place: number): Draft {
  return rewrite(draft, (places) => {
    if (places[place] && places.length <= PACK.length) places[place] = undefined;
    else places.splice(place, 1);
  });
}

/** Makes room for a card that was skipped. */
export function insertGap(draft: Draft, place: number): Draft {
  return rewrite(draft, (places) => places.splice(place, 0, undefined));
}

/** How many items two lists have in common at their start. */
function commonStart(a: readonly Slot[], b: readonly Slot[]): number {
  const differs = a.findIndex((slot, i) => slot.word !== b[i]?.word);
  return differs < 0 ? a.length : differs;
}

/** Takes the text as it was typed. Cards deleted from its middle leave gaps, and cards typed at a gap fill it. */
export function retype(draft: Draft, text: string): Draft {
  if (!text.trim()) return { ...EMPTY_DRAFT, text };
  const [before, after] = [slotsOf(draft), slotsOf({ ...draft, text })];
  const start = commonStart(before, after);
  const end = commonStart(before.slice(start).reverse(), after.slice(start).reverse());
  if (start + end === 0) return { ...draft, text, gaps: [] };

  const added = after.length - before.length;
  const gapsHere = draft.gaps.filter((gap) => gap >= start && gap <= before.length - end).length;
  const gaps = [
    ...draft.gaps.filter((gap) => gap < start),
    ...Array<number>(Math.max(0, gapsHere - added)).fill(after.length - end),
    ...draft.gaps.filter((gap) => gap > before.length - end).map((gap) => gap + added),
  ];
  const room = Math.max(0, PACK.length - after.length);
  return { ...draft, text, gaps: gaps.filter((gap) => gap < after.length).slice(0, room) };
}

/** When one card is doubled and one is missing, the missing card and the two places that it may belong in. */
export function likelySlip(
  places: readonly Place[],
  missing: readonly string[],
): { card: Card; places: number[] } | undefined {
  const doubled = [...places.keys()].filter((place) => places[place]?.fault === 'repeated');
  const [card] = missing;
  return doubled.length === 2 && missing.length === 1 && isCard(card) ? { card, places: doubled } : undefined;
}
