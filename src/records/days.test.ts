import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { openBackup, playedRound } from '../../tests/rounds.ts';
import { browser, turn } from '../../tests/tables.ts';
import { datesPlayed, daysOf, isDone, runOf } from './days.ts';
import { entryOf } from './entry.ts';

const HOUR = 3_600_000;
const inZone = (zone) => vi.stubEnv('TZ', zone);
afterEach(() => vi.unstubAllEnvs());

describe('a day', () => {
  const clock = (more) => entryOf(playedRound('daily:2027-01-31', more));
  const puzzle = (outcome) => ({ ...clock(), game: 'kingmaker', deal: '7', score: { day: 20270131 }, outcome });
  const dayOf = (...entries) => daysOf(entries).get('2027-01-31');

  it('is done when its Clock and its puzzle have both ended', () => {
    expect(isDone(dayOf(clock()))).toBe(false);
    expect(isDone(dayOf(clock(), puzzle('playing')))).toBe(false);
    expect(isDone(dayOf(clock({ moves: 5 }), puzzle('won')))).toBe(false);
    expect(isDone(dayOf(clock(), puzzle('won')))).toBe(true);
  });

  it('shows its first result, even if a replay then solves the puzzle', () => {
    const [replay, unfinished] = [clock({ origin: 'replay' }), clock({ moves: 5 })];
    expect(dayOf(unfinished, replay, clock({ id: 'first' }), replay, unfinished).clock.id).toBe('first');
    expect(dayOf(puzzle('lost'), { ...puzzle('won'), origin: 'replay' }).kingmaker.outcome).toBe('lost');
  });

  it("has nothing of the day's cards in another game, or in Calm", () => {
    expect(dayOf(clock({ game: 'watch' }), { ...puzzle('won'), score: {} }, clock({ mode: 'calm' }))).toBe(undefined);
  });
});

// The fake clock starts at 08:00 UTC on 15 January 2027.
describe('the dates played', () => {
  it('are local, and survive a backup that is opened in another time zone', async () => {
    inZone('Pacific/Honolulu');
    const { open, exportBackup } = browser();
    await turn(await open('clock'));
    const file = exportBackup();
    inZone('Asia/Tokyo');
    const restored = openBackup(file).rounds.map(({ entry }) => entry);
    expect([...datesPlayed(restored)]).toEqual(['2027-01-14']);
  });

  it('are both days of a game that crosses midnight, and not the day it lay dealt or was looked at', async () => {
    inZone('UTC');
    const { open, timers, history } = browser();
    const table = await open('clock/pysol:12');
    for (const cards of [5, 200]) {
      timers.jump(24 * HOUR);
      await turn(table, cards);
    }
    timers.jump(24 * HOUR);
    table.undo();
    expect([...datesPlayed(history())]).toEqual(['2027-01-16', '2027-01-17']);
    expect(table.round.playedOn).toHaveLength(2);
  });

  it.each([
    ['Australia/Sydney', 29, ['2027-01-15', '2027-01-17', '2027-01-16']],
    ['Europe/London', 48, ['2027-01-15', '2027-01-17']],
    ['America/Los_Angeles', 48, ['2027-01-15', '2027-01-17']],
  ])('include a date between two only if a flight skipped it: from Los Angeles to %s', async (zone, hours, dates) => {
    // Whether one game is carried across, or another begun.
    for (const cards of [5, 200]) {
      inZone('America/Los_Angeles');
      const { open, timers, history } = browser();
      timers.jump(12 * HOUR);
      await turn(await open('clock'), cards);
      inZone(zone);
      timers.jump(hours * HOUR);
      await turn(await open(cards === 5 ? 'clock' : 'clock/7'));
      expect([...datesPlayed(history())]).toEqual(dates);
    }
  });

  it('are read from the sample that has time zones', () => {
    const { rounds } = openBackup(readFileSync('tests/samples/zones/backup.json', 'utf8'));
    const dates = datesPlayed(rounds.map(({ entry }) => entry));
    expect(runOf(dates, '2027-01-17').days).toBe(3);
  });

  it('are not forged by catching up on past days, or by Calm', async () => {
    inZone('UTC');
    const { open, timers, history } = browser();
    for (const day of [13, 14]) await turn(await open(`clock/daily:2027-01-${day}`));
    timers.jump(24 * HOUR);
    await turn(await open('clock', { mode: 'calm' }));
    expect([...daysOf(history()).keys()]).toEqual(['2027-01-13', '2027-01-14']);
    expect([...datesPlayed(history())]).toEqual(['2027-01-15']);
  });

  it('pass over a text that is no date', () => {
    const entry = entryOf(playedRound(7, { playedOn: ['3', '2027-13-99+00:00', '2027-01-15+00:00'] }));
    expect([...datesPlayed([entry])]).toEqual(['2027-01-15']);
  });
});

describe('the run', () => {
  const dates = new Set(['2026-12-01', '2026-12-02', '2026-12-03', '2026-12-04', '2026-12-31', '2027-01-01']);

  it.each([
    ['2027-01-01', 2, 'includes today'],
    ['2027-01-02', 2, 'waits for today'],
    ['2027-01-03', 0, 'ends after a day without play'],
    ['2026-12-31', 2, 'survives a flight west'],
    ['2026-12-20', 0, 'owes nothing to a clock that was set ahead'],
  ])('on %s is %i: it %s', (today, days) => {
    expect(runOf(dates, today)).toEqual({ days, longest: 4 });
  });
});
