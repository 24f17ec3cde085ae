// Figures from a history, oldest first.

import { ORIGINS, type Origin } from '../engine/round.ts';
import { GAMES } from '../games/index.ts';
import type { Entry } from './entry.ts';

export interface Count {
  /** Games played to the end. */
  readonly played: number;
  readonly won: number;
}

/** Replays are only in `byOrigin`, unless one solves a puzzle. */
export interface Statistics extends Count {
  readonly unfinished: number;
  /** Games finished since the last win, once there has been one. */
  readonly sinceWin: number | undefined;
  /** Wins in a row. A replay neither adds to them nor ends them; a game left unfinished ends them. */
  readonly streak: number;
  readonly bestStreak: number;
  /** The fewest cards left in a lost game. */
  readonly nearestMiss: number | undefined;
  /** Puzzles won in par, at the first play and without help. */
  readonly atPar: number;
  /** Different deals won, at whichever try, and those of them that have been won flawlessly. */
  readonly solved: number;
  readonly flawless: number;
  readonly byOrigin: readonly (Count & { readonly origin: Origin })[];
}

/** The entries of one game, or of a mode such as Calm, whose games are kept apart from those that were played. */
export function entriesOf<Item extends Entry>(history: readonly Item[], name: Entry['game' | 'mode']): Item[] {
  return history.filter(({ mode, game }) => (mode === 'play' ? game : mode) === name);
}

export function statisticsOf(history: readonly Entry[]): Statistics {
  const origins = ORIGINS.map((origin) => ({ origin, played: 0, won: 0 }));
  const all = { played: 0, won: 0, unfinished: 0, streak: 0, bestStreak: 0, atPar: 0 };
  let nearestMiss: number | undefined;
  let sinceWin: number | undefined;
  for (const { outcome, origin, left, score, helped } of history) {
    const ofOrigin = origins[ORIGINS.indexOf(origin)] as (typeof origins)[number];
    for (const count of outcome === 'playing' ? [] : origin === 'replay' ? [ofOrigin] : [ofOrigin, all]) {
      count.played++;
      if (outcome === 'won') count.won++;
    }
    if (origin === 'replay') continue;
    if (outcome === 'playing') all.unfinished++;
    if (outcome === 'won') sinceWin = 0;
    if (outcome === 'lost' && sinceWin !== undefined) sinceWin++;
    // Only a game that is scored by how far its cards got can be nearly won.
    if (outcome === 'lost' && ('hours' in score || 'left' in score)) nearestMiss = Math.min(nearestMiss ?? left, left);
    all.streak = outcome === 'won' ? all.streak + 1 : 0;
    all.bestStreak = Math.max(all.bestStreak, all.streak);
    if (outcome === 'won' && score.par !== undefined && score.exchanges === score.par && !helped) all.atPar++;
  }
  const wins = history.filter(({ outcome }) => outcome === 'won');
  const deals = (entries: readonly Entry[]) => new Set(entries.map(({ deal }) => deal)).size;
  const puzzles = {
    solved: deals(wins),
    flawless: deals(wins.filter((entry) => GAMES[entry.game].isFlawless?.(entry))),
  };
  return { ...all, ...puzzles, sinceWin, nearestMiss, byOrigin: origins.filter(({ played }) => played > 0) };
}
