// What an ending of Clock has earned.
import type { Round } from '../../engine/round.ts';
import { type Album, albumOf } from '../../records/album.ts';
import { dateOfDeal } from '../../records/daily.ts';
import type { Day } from '../../records/days.ts';
import { type Entry, entryOf } from '../../records/entry.ts';
import { entriesOf, type Statistics, statisticsOf } from '../../records/statistics.ts';
import { loadPlayed } from '../../records/web/played.ts';

export interface Earnings {
  readonly entry: Entry;
  readonly album: Album;
  /** Of all the player's games of Clock, as the statistics show them. */
  readonly totals: Statistics;
  /** For a day's Clock: its date, and how that day stands. */
  readonly daily?: { readonly date: string; readonly day: Day | undefined };
}

/** It never rejects. */
export async function earningsOf(round: Round): Promise<Earnings> {
  const { history, days } = await loadPlayed();
  const entry = history.findLast(({ id }) => id === round.id) ?? entryOf(round);
  const date = dateOfDeal(entry.game, entry.deal, entry.score);
  return {
    entry,
    album: albumOf(history),
    totals: statisticsOf(entriesOf(history, entry.game)),
    ...(date && { daily: { date, day: days.get(date) } }),
  };
}
