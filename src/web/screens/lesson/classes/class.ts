// A class's guesses and tally as they are stored, described in docs/teaching.md.
import * as v from 'valibot';

/** Striking all twelve is the win. */
export const WIN = 12;
export const SCORES: readonly number[] = Array.from({ length: WIN + 1 }, (_, hours) => hours);
/** "One game in so many." None is the answer, so that the choice gives nothing away. */
export const GUESSES: readonly number[] = [2, 3, 5, 10, 20, 50, 100, 1000];

/** Games by the hours that they struck, and games that are known only to have been lost. */
export interface Scores {
  readonly hours: readonly number[];
  readonly lost: number;
}

export interface SchoolClass {
  readonly name: string;
  readonly madeAt: number;
  readonly guesses: readonly number[];
  /** In the order entered, for undo: one game's hours, or a paste. */
  readonly entries: readonly (number | Scores)[];
  /** The ids of the classes whose games are counted with this one's. */
  readonly pooledWith: readonly string[];
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

// Loose, so that a change made here keeps what a later release has added.
const stored = v.looseObject({
  name: v.string(),
  madeAt: v.number(),
  guesses: v.array(count),
  entries: v.array(
    v.union([v.picklist(SCORES), v.object({ hours: v.pipe(v.array(count), v.length(SCORES.length)), lost: count })]),
  ),
  pooledWith: v.array(v.string()),
});

export function parseClass(value: unknown): SchoolClass | undefined {
  const result = v.safeParse(stored, value);
  return result.success ? result.output : undefined;
}

export function scoresOf(entries: SchoolClass['entries']): Scores {
  const hours = SCORES.map(() => 0);
  let lost = 0;
  for (const entry of entries) {
    if (typeof entry === 'number') hours[entry] = (hours[entry] ?? 0) + 1;
    else {
      for (const [score, games] of entry.hours.entries()) hours[score] = (hours[score] ?? 0) + games;
      lost += entry.lost;
    }
  }
  return { hours, lost };
}

export function resultOf({ hours, lost }: Scores): { readonly wins: number; readonly games: number } {
  return { wins: hours[WIN] ?? 0, games: hours.reduce((sum, games) => sum + games, lost) };
}

/** Stands for the hours of a game that is known only to have been lost. */
export const UNKNOWN = '?';

/** A row of headings, then a row for each class and number of hours. */
export function rowsOf(classes: readonly SchoolClass[]): (string | number)[][] {
  const rows = classes.flatMap(({ name, entries }) => {
    const { hours, lost } = scoresOf(entries);
    return [...hours.map((games, score) => [name, score, games]), ...(lost ? [[name, UNKNOWN, lost]] : [])];
  });
  return [['class', 'hours', 'games'], ...rows];
}
