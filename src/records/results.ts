// What counts. Every screen and every shared text takes a deal's result from here.
import { outranks, rankOfEnding } from '../engine/merge.ts';
import type { Entry } from './entry.ts';

function rankOf({ origin, outcome, helped, moves, startedAt, id }: Entry) {
  return [...rankOfEnding(origin, outcome === 'won', helped, moves), -startedAt, id];
}

/** The result among the entries of one deal, or of one day's game: the first ending, if there is any. */
export function resultOf<Item extends Entry>(entries: readonly Item[]): Item | undefined {
  let result: Item | undefined;
  for (const entry of entries)
    if (entry.outcome !== 'playing' && (!result || outranks(rankOf(entry), rankOf(result)))) result = entry;
  return result;
}

export function entriesOfDeal<Item extends Entry>(
  entries: readonly Item[],
  { mode, game, deal }: Pick<Entry, 'mode' | 'game' | 'deal'>,
): Item[] {
  return entries.filter((entry) => entry.deal === deal && entry.game === game && entry.mode === mode);
}

/** Hints and moves taken back. Help that was not counted is worse than any that was. */
function slipsOf({ helped, notes, score }: Entry): number {
  const counted = (Number(notes.hints) || 0) + (Number(notes.takenBack) || 0) + (score.takenBack ?? 0);
  return counted || (helped ? Number.POSITIVE_INFINITY : 0);
}

/**
 * The result to show for a round: a level's best, and otherwise the first. A level or a day is known by its number, so
 * its result stands even if it was played with other cards.
 */
export function shownResult<Item extends Entry>(history: readonly Item[], round: Entry): Item | undefined {
  const place = ['level', 'day'].find((name) => name in round.score);
  if (!place) return resultOf(entriesOfDeal(history, round));
  const entries = history.filter(({ game, score }) => game === round.game && score[place] === round.score[place]);
  if (place === 'day') return resultOf(entries);
  const won = entries.filter(({ outcome }) => outcome === 'won');
  const fewest = won.reduce((least, entry) => Math.min(least, slipsOf(entry)), Number.POSITIVE_INFINITY);
  return resultOf(won.filter((entry) => slipsOf(entry) === fewest));
}

/** The endings that were each the first on their own device, but are not the deal's result. */
function secondFirsts(entries: readonly Entry[]): Set<Entry> {
  // By deal, for each mode and game. Joining the three into one key would cost more than all the rest.
  const results: Record<string, Record<string, Map<string, Entry>>> = {};
  const seconds = new Set<Entry>();
  for (const entry of entries) {
    if (entry.outcome === 'playing' || entry.origin === 'replay') continue;
    const byGame = results[entry.mode] ?? {};
    const byDeal = byGame[entry.game] ?? new Map<string, Entry>();
    results[entry.mode] = byGame;
    byGame[entry.game] = byDeal;
    const rival = byDeal.get(entry.deal);
    const isResult = !rival || resultOf([rival, entry]) === entry;
    if (isResult) byDeal.set(entry.deal, entry);
    if (rival) seconds.add(isResult ? rival : entry);
  }
  return seconds;
}

/** The rounds that ended or were abandoned, oldest first. Every ending but a deal's result is a replay. */
export function historyOf<Item extends Entry>(entries: readonly Item[]): readonly Item[] {
  const seconds = secondFirsts(entries);
  return entries
    .filter(({ status }) => status !== 'playing' && status !== 'dealt')
    .map((entry) => (seconds.has(entry) ? { ...entry, origin: 'replay' } : entry))
    .sort((a, b) => a.startedAt - b.startedAt || a.id.localeCompare(b.id));
}

/** The rounds in progress, the last on the table first. */
export function inProgressOf<Item extends Entry>(entries: readonly Item[]): readonly Item[] {
  return entries.filter(({ status }) => status === 'playing').sort((a, b) => b.shownAt - a.shownAt);
}
