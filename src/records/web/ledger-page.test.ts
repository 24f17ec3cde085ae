import { expect, it } from 'vitest';
import { playedRound } from '../../../tests/rounds.ts';
import { entryOf } from '../entry.ts';
import { makePage, parsePage } from './ledger-page.ts';

const entries = [
  entryOf(playedRound('pysol:1', { elapsed: 61_000 })),
  entryOf(playedRound('pysol:2', { game: 'peek', opening: ['KS>2'], helped: true })),
  entryOf(playedRound('daily:2027-01-31', { mode: 'learn', origin: 'daily', moves: 5, notes: { child: 'a' } })),
  entryOf(playedRound('pysol:3')),
].map((entry, i) => ({ ...entry, key: i + 7 }));

it.each([0, 1, 4])('gives back a page of %i entries as they were', (size) => {
  expect(parsePage(structuredClone(makePage(6, entries.slice(0, size))))).toEqual({
    after: 6,
    entries: entries.slice(0, size),
  });
});

it.each([{ edition: 0 }, { names: 'a\nb\n' }, { shared: '[]' }])('refuses a page with %j', (damage) => {
  expect(() => parsePage({ ...makePage(6, entries), ...damage })).toThrow();
});
