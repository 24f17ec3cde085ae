import { describe, expect, it } from 'vitest';
import { playedRound } from '../../tests/rounds.ts';
import { albumOf, FACES } from './album.ts';
import { entryOf } from './entry.ts';
import { historyOf } from './results.ts';

const played = (deal, more) => entryOf(playedRound(deal, more));

describe('the album', () => {
  it('has the face of the hours struck, and remembers the game that first earned it', () => {
    const [first, second] = [played('pysol:16'), { ...played('pysol:16'), id: 'later', deal: 'another' }];
    const { faces, found, filledIn } = albumOf([played('pysol:12', { origin: 'daily' }), first, second]);
    expect(faces[11]).toEqual({ hours: 11, times: 2, first });
    expect(faces[12].times).toBe(1);
    expect([found, filledIn]).toEqual([2, undefined]);
  });

  it.each([
    { origin: 'chosen' },
    { origin: 'replay' },
    { origin: 'arranged' },
    { mode: 'calm' },
    { mode: 'learn' },
    { game: 'watch' },
    { moves: 20 },
  ])('takes nothing from %o', (how) => {
    expect(albumOf([played('pysol:12', how)]).found).toBe(0);
  });

  it("takes a day's deal once, however often it is opened", () => {
    const plays = [1, 2].map((startedAt) => played('daily:2027-01-31', { origin: 'daily', startedAt }));
    expect(albumOf(historyOf(plays), '2027-01-31').faces.reduce((sum, { times }) => sum + times, 0)).toBe(1);
  });

  it("takes a future day's deal only when its day comes, and then keeps it whatever the clock says", () => {
    const early = played('daily:2027-01-31', { origin: 'daily', playedOn: ['2027-01-15+00:00'] });
    const onTime = { ...early, playedOn: ['2027-01-31+00:00'] };
    expect(['2027-01-30', '2027-01-31'].map((today) => albumOf([early], today).found)).toEqual([0, 1]);
    expect(albumOf([onTime], '2026-01-01').found).toBe(1);
  });

  it('is filled by real deals, and says how many it took', () => {
    const history = Array.from({ length: 100 }, (_, i) => played(i + 1));
    const { found, filledIn } = albumOf(history);
    expect(found).toBe(FACES);
    expect(albumOf(history.slice(0, filledIn)).found).toBe(FACES);
    expect(albumOf(history.slice(0, filledIn - 1)).found).toBe(FACES - 1);
  });
});
