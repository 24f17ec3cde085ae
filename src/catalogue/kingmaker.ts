import { dayPuzzle, gradePuzzle, levelPuzzle, makeDay, type Puzzle, parseDay } from '../analysis/kingmaker/puzzles.ts';
import { nearestSolution, standingOf } from '../analysis/kingmaker/standing.ts';
import { type Deck, PACK } from '../cards/card.ts';
import { TURN } from '../games/clock.ts';
import { GameError, type Options } from '../games/game.ts';
import { HOURS, solutionsOf } from '../games/gold.ts';
import {
  crown,
  forksOf,
  parseKingmakerMove,
  pilesOf,
  kingmaker as rules,
  takeBack,
  waitsOf,
} from '../games/kingmaker.ts';
import type { Descriptor } from './descriptor.ts';
import { numbersIn, type OptionSchema } from './options.ts';
import { runningClock, stopsBeforeTurn } from './running-clock.ts';
import type { DealWithOptions, Series } from './series.ts';

const forks: OptionSchema = {
  usual: HOURS,
  check: (value) => forksOf({ forks: value }),
  parse(typed) {
    const hours = typed.trim().toLowerCase() === 'none' ? [] : numbersIn(typed);
    if (!hours) throw new GameError({ kind: 'bad-forks', forks: typed.slice(0, 60) });
    return forks.check(hours);
  },
};

const solutionsFor = (deck: Deck, options: Options) => solutionsOf(waitsOf(deck, forksOf(options)));

const dealt = (puzzle: Puzzle): DealWithOptions => ({ deal: puzzle.deal, options: { forks: puzzle.forks } });

const series: Readonly<Record<string, Series>> = {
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

export const kingmaker: Descriptor = {
  id: 'kingmaker',
  kind: 'skill',
  options: { forks },
  series,
  /** With the `level`, `day` or `grade` that it was asked for by. It is flawless if unhelped, with none `takenBack`. */
  score(position) {
    const asked = Object.entries(position.options).filter(([name]) => Object.hasOwn(series, name));
    return {
      ...Object.fromEntries(asked.map(([name, number]) => [name, Number(number)])),
      kings: standingOf(position).kings,
      takenBack: position.played.filter((move) => parseKingmakerMove(move)?.crowns === false).length,
    };
  },
  bestMove(position) {
    const standing = standingOf(position);
    const solution = nearestSolution(standing);
    const misplaced = standing.crowned.findLast((hour) => !solution.includes(hour));
    if (misplaced) return takeBack(misplaced);
    const missing = solution.find((hour) => !standing.crowned.includes(hour));
    return missing ? crown(missing) : position.legal[0];
  },
  accepts: (deck, options = {}) => solutionsFor(deck, options).length > 0,
  formality: (position) =>
    position.legal.includes(TURN) || position.played.includes(TURN) ? runningClock(rules, position) : [],
  // The last King starts the clock, so the two are one step.
  stops: (_, moves) => stopsBeforeTurn(moves).filter((stop) => moves[stop] !== TURN),
  // Undoing a crowning takes a King back, and undoing a taking back would hide it.
  undoHelps: (move) => parseKingmakerMove(move) !== undefined,

  solve(deck, options) {
    const solutions = solutionsFor(deck, options);
    const [first] = solutions;
    return { verdict: first ? 'winnable' : 'unwinnable', moves: first?.map(crown) ?? [], solutions: solutions.length };
  },
  layOut: pilesOf,
  counting: {
    measures: [{ name: 'kings', least: 1, most: 4 }],
    play(first, { options }) {
      const [solution] = solutionsFor(first(PACK.length), options);
      return solution ? { won: true, scores: [solution.length] } : { won: false };
    },
  },
};
