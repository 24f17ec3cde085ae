// Every finished lesson gives a prize to keep. The prize also sets the colours of its lesson.
import type { Lesson } from './lessons.ts';

/** As many as scripts/generate/stickers.mjs has pictures for. */
export const PRIZE_COUNT = 24;
/** As many as web/playroom.css has colours for. */
const SCENERY_COUNT = 6;

export const sceneryOf = (prize: number): number => prize % SCENERY_COUNT;

/** In the order that they were won. One that was won twice is there twice. */
export function prizesOf(lessons: readonly Lesson[]): number[] {
  return lessons.filter(({ finished }) => finished).map(({ prize }) => prize % PRIZE_COUNT);
}

/**
 * The prize that the child has fewest of, in colours other than those of the child's last lesson and of `lastOnDevice`,
 * which may have been a sibling's.
 */
export function nextPrize(lessons: readonly Lesson[], lastOnDevice?: number): number {
  const seen = [lessons.at(-1)?.prize, lastOnDevice].flatMap((prize) => (prize === undefined ? [] : sceneryOf(prize)));
  const won = prizesOf(lessons);
  const timesWon = (prize: number) => won.filter((other) => other === prize).length;
  const candidates = [...Array(PRIZE_COUNT).keys()].filter((prize) => !seen.includes(sceneryOf(prize)));
  return candidates.reduce((best, prize) => (timesWon(prize) < timesWon(best) ? prize : best));
}
