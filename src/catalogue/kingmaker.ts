import { nearestSolution, standingOf } from '../analysis/kingmaker/standing.ts';
import { type Deck, PACK } from '../cards/card.ts';
import { TURN } from '../games/clock.ts';
import { GameError, type Options } from '../games/game.ts';
import { solutionsOf } from '../games/gold.ts';
import {
  crown,
  forksOf,
  parseKingmakerMove,
  pilesOf,
  kingmaker as rules,
  takeBack,
  waitsOf,
} from '../games/kingmaker.ts';
import { HOURS } from '../games/table.ts';
import type { Descriptor } from './descriptor.ts';
import { SERIES } from './kingmaker-series.ts';
import { numbersIn, type OptionSchema } from './options.ts';
import { runningClock, stopsBeforeTurn } from './running-clock.ts';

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

export const kingmaker: Descriptor = {
  id: 'kingmaker',
  kind: 'skill',
  options: { forks },
  series: SERIES,
  /** With the `level`, `day` or `grade` that it was asked for by. It is flawless if unhelped, with none `takenBack`. */
  score(position) {
    const asked = Object.entries(position.options).filter(([name]) => Object.hasOwn(SERIES, name));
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
