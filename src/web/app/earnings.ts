// What an ending of Clock has earned. Deal after deal, it is known without reading the whole history again.
import { type Album, albumOf, earnsFace } from '../../session/album.ts';
import { dateOfDeal } from '../../session/daily.ts';
import type { Day } from '../../session/days.ts';
import { type Entry, entryOf, historyOf } from '../../session/entry.ts';
import type { Round } from '../../session/round.ts';
import { loadPlayed } from '../page/played.ts';
import { withDatabase } from '../storage/database.ts';

export interface Earnings {
  readonly entry: Entry;
  readonly album: Album;
  /** For a day's Clock: its date, and how that day stands. */
  readonly daily?: { readonly date: string; readonly day: Day | undefined };
}

/** The entries that had earned a face at the last ending, and that ending's key in the history. */
let last: { readonly key: number; readonly earning: readonly Entry[] } | undefined;

/** The key of a round's result, and whether the history has had nothing else since the last ending. */
function placeOf({ id }: Round): Promise<{ key?: number | undefined; follows?: boolean }> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('history');
    const [key, since] = await Promise.all([
      store.index('resultOf').getKey(id),
      store.getAllKeys(IDBKeyRange.lowerBound(last?.key ?? 0), 3),
    ]);
    return { key, follows: since.length === 2 && since[0] === last?.key && since[1] === key };
  }).catch(() => ({}));
}

/** It never rejects. */
export async function earningsOf(round: Round): Promise<Earnings> {
  const own = entryOf(round);
  const { key, follows } = await placeOf(round);
  // Any other deal may have been played before, which only the history knows.
  const known = follows && own.origin === 'random' ? last?.earning : undefined;
  const played = known ? undefined : await loadPlayed();
  // The stored history lacks this ending only if storage is failing.
  const history = known?.filter(({ id }) => id !== own.id).concat(own) ?? historyOf([...(played?.history ?? []), own]);
  last = key === undefined || played?.unavailable ? undefined : { key, earning: history.filter(earnsFace) };
  const date = dateOfDeal(own.game, own.deal, own.score);
  return {
    entry: history.findLast(({ id }) => id === own.id) ?? own,
    album: albumOf(history),
    ...(date && { daily: { date, day: played?.days.get(date) } }),
  };
}
