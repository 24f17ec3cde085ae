// Apart from the descriptor, so that the worker that searches them need not carry the rules.
import { dayPuzzle, gradePuzzle, levelPuzzle, type Puzzle, parseDay } from '../analysis/kingmaker/puzzles.ts';
import { makeDay } from '../cards/deal.ts';
import { GameError } from '../games/game.ts';
import type { DealWithOptions, Series } from './series.ts';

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
