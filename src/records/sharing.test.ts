import { describe, expect, it } from 'vitest';
import { playedRound } from '../../tests/rounds.ts';
import { ALL_MESSAGES } from '../locales/all.ts';
import { en } from '../locales/english.ts';
import { entryOf } from './entry.ts';
import { dayMessage, dealMessage } from './sharing.ts';

const DATE = '2027-01-31';
const clock = (deal, more) => ({ ...entryOf(playedRound(deal, more)), deal: `daily:${DATE}` });
const [won, lost] = [clock('pysol:12', { elapsed: 90_000 }), clock('pysol:16', { elapsed: 20_000 })];
const kingmaker = { ...won, game: 'kingmaker', deal: '7', score: { day: 20270131, kings: 2, takenBack: 0 } };

describe.each(Object.entries(ALL_MESSAGES))('in %s', (_, text) => {
  it('a message is the same whether Clock was won or lost, and calls the day by its date', () => {
    for (const write of [
      (entry) => dealMessage(entry, false, text),
      (entry) => dayMessage(DATE, { clock: entry, kingmaker }, 3, false, text),
    ]) {
      expect(write(won)).toBe(write(lost));
      expect(write(won)).toContain(text.play.day(DATE));
      expect(write(won)).not.toContain('daily:');
    }
  });

  it('every face of the album has a name of its own', () => {
    expect(new Set(text.today.faces).size).toBe(13);
  });
});

it('the ending is told when asked for, in the words of the table', () => {
  expect(dayMessage(DATE, { clock: lost, kingmaker }, 3, true, en).split('\n')).toEqual([
    '31 January 2027 · Clock Solitaire',
    'Clock · The clock struck eleven',
    'Kingmaker · Flawless · 1:30',
    '👑👑',
    '3 days running',
    'Will it come out for you?',
  ]);
});

it('a solved puzzle says how well, and not how', () => {
  const peek = entryOf(playedRound('pysol:2', { game: 'peek', opening: ['KS>2', 'KH>11'] }));
  expect(dealMessage(peek, false, en)).toBe('Peek · Deal pysol:2\nI solved it in 2 exchanges. Par is 2.');
  expect(dealMessage(kingmaker, false, en)).toBe('Kingmaker · No. 396 · Flawless · 1:30\n👑👑');
});

it('a result that is told says when help was taken', () => {
  const peek = entryOf(playedRound('pysol:2', { game: 'peek', opening: ['KS>2', 'KH>11'], helped: true }));
  expect(dealMessage(peek, false, en)).toMatch(/\nI solved it in 2 exchanges. Par is 2. With help.$/);
  const watch = entryOf(playedRound('pysol:12', { game: 'watch', helped: true }));
  expect(dealMessage(watch, true, en)).toMatch(/\nWon. With help.$/);
  expect(dealMessage({ ...watch, helped: false }, true, en)).toMatch(/\nWon$/);
  expect(dealMessage(watch, false, en)).not.toContain('help');
});
