// The ways to ask for a puzzle other than by its deal.
import { makeDay } from '../../cards/deal.ts';
import { GameError } from '../../engine/rules.ts';
import type { DealWithOptions, Series } from '../../engine/series.ts';
import { dayPuzzle, gradePuzzle, levelPuzzle, type Puzzle, parseDay } from './puzzles.ts';

const dealt = ({ deal, forks }: Puzzle): DealWithOptions => ({ deal, options: { forks } });

export const SERIES: Readonly<Record<string, Series>> = {
  level: {
    parse(typed) {
      if (/^\d{1,9}$/.test(typed)) return Number(typed);
      throw new GameError({ kind: 'bad-level', level: typed.slice(0, 60) });
    },
    make: String,
    find: (level) => dealt(levelPuzzle(level)),
  },
  day: {
    parse: (typed, today) => parseDay(typed.toLowerCase() === 'today' ? today : typed),
    make: makeDay,
    find: (day) => dealt(dayPuzzle(day)),
  },
  grade: {
    parse(typed) {
      if (/^\d{1,9}$/.test(typed)) return Number(typed);
      throw new GameError({ kind: 'bad-grade', grade: typed.slice(0, 60) });
    },
    make: String,
    endless: true,
    find: (grade, from) => dealt(gradePuzzle(grade, from)),
  },
};
