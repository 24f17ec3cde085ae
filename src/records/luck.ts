import type { Entry } from './entry.ts';
import type { Count } from './statistics.ts';

export interface Luck extends Count {
  /** Games up to and including the first win. */
  readonly firstWin: number | undefined;
  /** Games lost since the last win, or since the start. */
  readonly drought: number;
  /** The running totals after some of the games, evenly spread, the last among them. */
  readonly course: readonly Count[];
}

const POINTS = 200;

/** Counts only finished first plays of deals drawn at random: any other deal says nothing about the shuffle. */
export function luckOf(history: readonly Entry[]): Luck {
  const games = history.filter(({ origin, outcome }) => origin === 'random' && outcome !== 'playing');
  const step = Math.ceil(games.length / POINTS);
  const course: Count[] = [];
  let won = 0;
  let played = 0;
  let lastWin = 0;
  let firstWin: number | undefined;
  for (const { outcome } of games) {
    played++;
    if (outcome === 'won') {
      won++;
      lastWin = played;
      firstWin ??= played;
    }
    if (played % step === 0 || played === games.length) course.push({ played, won });
  }
  return { played, won, firstWin, drought: played - lastWin, course };
}

/** One player in how many loses this many games running, when each is won with the given chance. */
export function rarityOf(drought: number, chance: number): number {
  return (1 - chance) ** -drought;
}
