// What a class's entries add up to.
import { SCORES, type SchoolClass, type Scores, valuesOf, WIN } from '../../records/classes.ts';

/** "One game in so many." None is the answer, so that the choice gives nothing away. */
export const GUESSES: readonly number[] = [2, 3, 5, 10, 20, 50, 100, 1000];

export interface Result {
  readonly wins: number;
  readonly games: number;
}

/** Adds up single games, each given by its hours, and pastes. */
export function scoresOf(entries: readonly (number | Scores)[]): Scores {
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

export function scoresIn(classes: readonly SchoolClass[]): Scores {
  return scoresOf(classes.flatMap(({ entries }) => valuesOf(entries)));
}

export function resultOf({ hours, lost }: Scores): Result {
  return { wins: hours[WIN] ?? 0, games: hours.reduce((sum, games) => sum + games, lost) };
}

/** In a sheet, this stands for the hours of a game that is known only to have been lost. */
export const UNKNOWN = '?';

/** A row of headings, then a row for each class and number of hours. */
export function rowsOf(classes: readonly SchoolClass[]): (string | number)[][] {
  const rows = classes.flatMap((each) => {
    const { hours, lost } = scoresIn([each]);
    const name = each.name.value;
    return [...hours.map((games, score) => [name, score, games]), ...(lost ? [[name, UNKNOWN, lost]] : [])];
  });
  return [['class', 'hours', 'games'], ...rows];
}
