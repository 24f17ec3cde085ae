// All that has been played, for the screens that show progress.
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Round } from '../../engine/round.ts';
import { GAMES } from '../../games/index.ts';
import { type Day, daysOf, runOf } from '../days.ts';
import { checkRound, type Entry, entryOf } from '../entry.ts';
import { historyOf, inProgressOf, shownResult } from '../results.ts';
import { withDatabase } from './database.ts';
import { readLedger } from './ledger.ts';
import { saves } from './saves.ts';
import { onStoreChange } from './tabs.ts';
import { today } from './today.ts';

export interface Played {
  /** The rounds that ended or were abandoned, oldest first. */
  readonly history: readonly Entry[];
  /** The last on the table comes first. */
  readonly inProgress: readonly Entry[];
  readonly days: ReadonlyMap<string, Day>;
  /** The browser would not open the saved games, so there is only what this page has played. */
  readonly unavailable: boolean;
}

function playedOf(entries: readonly Entry[], unavailable: boolean): Played {
  const [history, inProgress] = [historyOf(entries), inProgressOf(entries)];
  return { history, inProgress, days: daysOf(inProgress.concat(history)), unavailable };
}

/** The last answer for each ledger. The menu and then a screen both ask, and a long history is slow to go through. */
const answers = new WeakMap<object, { readonly lastKey: number; readonly played: Played }>();

/** It includes what could not be stored yet, and never rejects. */
export async function loadPlayed(): Promise<Played> {
  await saves.flush();
  const ledger = await withDatabase(readLedger).catch(() => undefined);
  if (!ledger || saves.queue.unsent.length > 0) {
    const entries = new Map<string, Entry>(ledger?.entries);
    for (const record of await saves.unsentAsStored()) entries.set(record.id, checkRound(record).entry);
    return playedOf([...entries.values()], !ledger);
  }
  const last = answers.get(ledger);
  if (last?.lastKey === ledger.lastKey) return last.played;
  const played = playedOf([...ledger.entries.values()], false);
  answers.set(ledger, { lastKey: ledger.lastKey, played });
  return played;
}

/** What has been played, once it has been read. It follows other tabs, imports and erasing. */
export function usePlayed(): Played | undefined {
  const [played, setPlayed] = useState<Played>();
  useLayoutEffect(() => {
    const load = () => void loadPlayed().then(setPlayed);
    // A hidden tab catches up when it is shown.
    const refresh = () => document.hidden || load();
    load();
    document.addEventListener('visibilitychange', refresh);
    const stopListening = onStoreChange((change) => change !== 'documents' && refresh());
    return () => {
      document.removeEventListener('visibilitychange', refresh);
      stopListening();
    };
  }, []);
  return played;
}

/** The result to show for a round, which may be another round's ending, and the run of days won in its game. */
export async function loadResult(round: Round): Promise<{ readonly result: Entry | undefined; readonly run: number }> {
  const { history, days } = await loadPlayed();
  const own = entryOf(round);
  const won = [...days].filter(([date, day]) => date <= today.peek() && day[own.game]?.outcome === 'won');
  return { result: shownResult(history, own), run: runOf(new Set(won.map(([date]) => date)), today.peek()).days };
}

/** Gives `undefined` if the round can no longer be read. */
export async function loadRound({ id, mode, game, deal }: Entry): Promise<Round | undefined> {
  return (await saves.rounds(mode, GAMES[game], deal)).find((round) => round.id === id);
}

/** The link that opens this very round, and not another of its deal. */
export function makeRoundLink({ id, game, deal }: Entry): string {
  return `#/${game}/${encodeURIComponent(deal).replaceAll('%3A', ':')}?round=${encodeURIComponent(id)}`;
}
