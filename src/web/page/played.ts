// All that has been played, for the screens that show progress.
import { type Day, dateAfter, daysOf, isDone } from '../../session/days.ts';
import { type Entry, entryOf } from '../../session/entry.ts';
import { withDatabase } from '../storage/database.ts';
import { loadHistory } from '../storage/history.ts';
import type { StoredEntry } from '../storage/ledger-page.ts';
import { recentRounds } from '../storage/recent.ts';
import { saves } from './saves.ts';
import { useStored } from './stored.ts';
import { markDone, today } from './today.ts';

export interface Played {
  readonly history: readonly StoredEntry[];
  /** The games in progress, which the history does not have yet. */
  readonly atTable: readonly Entry[];
  readonly days: ReadonlyMap<string, Day>;
  /** The browser would not open the saved games, so there seem to be none. */
  readonly unavailable?: true;
}

/** Also brings the header's mark up to date. It never rejects. */
export async function loadPlayed(): Promise<Played> {
  try {
    await saves.flush();
    const recent = await withDatabase((database) => recentRounds(database, false));
    const atTable = recent
      .filter(({ current, unfinished }) => current && unfinished)
      .map(({ round }) => entryOf(round));
    const history = await loadHistory();
    const days = daysOf(atTable.concat(history));
    markDone([-1, 0, 1].map((step) => dateAfter(today.peek(), step)).filter((date) => isDone(days.get(date))));
    return { history, atTable, days };
  } catch {
    return { history: [], atTable: [], days: new Map(), unavailable: true };
  }
}

export function usePlayed(): ReturnType<typeof useStored<Played>> {
  return useStored(loadPlayed);
}
