import { expect, test } from 'vitest';
import { parseDeal } from '../../cards/deal.ts';
import { previewDeck } from '../../cards/reader/preview.ts';
import { EMPTY_DRAFT, insertGap, likelySlip, nextPlace, placesOf, putCard, remove, retype } from './editing.ts';

const { deck } = parseDeal('7');
const typed = (cards) => retype(EMPTY_DRAFT, `${cards.join(' ')} `);
const read = (draft) => previewDeck(draft.text, draft.order);
const places = (draft) => placesOf(read(draft).slots, draft.gaps);
const tap = (draft, card) => putCard(draft, nextPlace(places(draft)), card);

test.each([0, 4, 51])('a card deleted from the text at %i and tapped in again goes back to its place', (place) => {
  const draft = retype(typed(deck), `${deck.toSpliced(place, 1).join(' ')} `);
  expect(read(tap(draft, deck[place])).found.deck).toEqual(deck);
});

test('a card deleted letter by letter leaves one gap, which typing there fills', () => {
  let draft = typed(['AS', '10H', 'KD', '2C']);
  for (const text of ['AS 10 KD 2C ', 'AS 1 KD 2C ', 'AS  KD 2C ', 'AS KD 2C ']) draft = retype(draft, text);
  expect(draft.gaps).toEqual([1]);
  for (const text of ['AS 9 KD 2C ', 'AS 9H KD 2C ']) draft = retype(draft, text);
  expect(draft.gaps).toEqual([]);
});

test('replacing a card moves no other', () => {
  const draft = putCard(typed(deck.with(4, deck[22])), 4, deck[4]);
  expect(read(draft).found.deck).toEqual(deck);
});

test('a removed card leaves a gap, and removing the gap closes it', () => {
  const gapped = remove(typed(['AS', 'KH', '2C']), 1);
  expect(places(gapped).map((place) => place?.card)).toEqual(['AS', undefined, '2C']);
  expect(remove(gapped, 1)).toMatchObject({ text: 'A♠ 2♣ ', gaps: [] });
});

test('a card too many leaves no gap', () => {
  expect(read(remove(typed(deck.toSpliced(9, 0, deck[30])), 9)).found.deck).toEqual(deck);
});

test('a skipped card is put before another', () => {
  expect(read(tap(insertGap(typed(deck.toSpliced(9, 1)), 9), deck[9])).found.deck).toEqual(deck);
});

test('a card put in a later place leaves the ones before it empty', () => {
  expect(places(putCard(typed(['AS']), 3, 'KH')).map((place) => place?.card)).toEqual([
    'AS',
    undefined,
    undefined,
    'KH',
  ]);
});

test('a UVa file is still bottom card first after a tap has rewritten it', () => {
  const draft = retype(EMPTY_DRAFT, `${deck.toReversed().join(' ')}\n#\n`);
  expect(read(tap(remove(draft, 0), deck[51])).found.deck).toEqual(deck);
});

test('the missing card is offered for both places of a doubled one', () => {
  const draft = typed(deck.with(4, deck[22]));
  expect(likelySlip(places(draft), read(draft).missing)).toEqual({ card: deck[4], places: [4, 22] });
});

test('emptying the text forgets the order', () => {
  expect(retype({ ...typed(deck), order: 'bottom-first' }, '').order).toBeUndefined();
});
