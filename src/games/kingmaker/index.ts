import { type Deck, PACK } from '../../cards/card.ts';
import { numbersIn, type OptionSchema } from '../../engine/options.ts';
import { GameError, type Options } from '../../engine/rules.ts';
import { HOURS } from '../../engine/table.ts';
import { solutionsOf } from '../clock/gold.ts';
import { TURN } from '../clock/rules.ts';
import { runningClock, stopsBeforeTurn } from '../clock/running-clock.ts';
import { type GameProfile, towards } from '../profile.ts';
import { hintsFor } from './hints.ts';
import { bestResults } from './levels.ts';
import { LAST_LEVEL } from './puzzles.ts';
import { sayResult, sharePuzzle, shareSolve } from './results.ts';
import { crown, forksOf, parseKingmakerMove, pilesOf, kingmaker as rules, takeBack, waitsOf } from './rules.ts';
import { SERIES } from './series.ts';
import { nearestSolution, scoreOf, standingOf } from './standing.ts';
import { BACK, isFlawless, slipsOf, storyOf } from './story.ts';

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

export const kingmaker: GameProfile = {
  id: 'kingmaker',
  rules,
  kind: 'skill',
  options: { forks },
  series: SERIES,
  score: scoreOf,
  bestMove(position) {
    const standing = standingOf(position);
    const solution = nearestSolution(standing);
    const misplaced = standing.crowned.findLast((hour) => !solution.includes(hour));
    if (misplaced) return takeBack(misplaced);
    const missing = solution.find((hour) => !standing.crowned.includes(hour));
    return missing ? crown(missing) : position.legal[0];
  },
  /** `steps` are the table's hints, from an unmarked board up to the one that advises the move. */
  hint(position) {
    const steps = hintsFor(standingOf(position));
    const last = steps.at(-1);
    const [hour] = last?.hours ?? [];
    return hour ? { move: last?.advice === 'crown' ? crown(hour) : takeBack(hour), steps } : undefined;
  },
  accepts: (deck, options = {}) => solutionsFor(deck, options).length > 0,
  formality: (position) =>
    position.legal.includes(TURN) || position.played.includes(TURN) ? runningClock(rules, position) : [],
  // The last King starts the clock, so the two are one step.
  stops: (_, moves) => stopsBeforeTurn(moves).filter((stop) => moves[stop] !== TURN),
  // Undoing a crowning takes a King back, and undoing a taking back would hide it.
  undoHelps: (move) => parseKingmakerMove(move) !== undefined,
  timedFromDeal: true,
  // Starting again clears the board, and takes back every King that stood on it.
  notesOnReplay(position, { notes, elapsed }) {
    const slips = slipsOf({ score: scoreOf(position), notes });
    const standing = standingOf(position).crowned.length;
    return {
      story: storyOf(notes, slips, standing) + BACK.repeat(standing),
      takenBack: slips.takenBack + standing,
      earlierTime: Math.round(elapsed + (Number(notes.earlierTime) || 0)),
    };
  },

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

  commandLine: {
    flags: {
      level: ['number', "one of Kingmaker's levels, 1 to 60"],
      day: ['date', "a day's Kingmaker puzzle: today, or 2027-01-31"],
      grade: ['number', "a new Kingmaker puzzle, from 1 (Monday's) to 7 (Sunday's)"],
      forks: ['hours', "Kingmaker's hours that show two cards, as 2,4,6 or none (default: all)"],
    },
    played(options, list) {
      const hours = forksOf(options).map(String);
      if (hours.length === 0) return 'with best play, and no fork';
      return `with best play, and a fork at ${hours.length === HOURS.length ? 'every hour' : list(hours)}`;
    },
    unwinnable: 'it needs five Kings or more',
  },
  report: { figures: ['solved', 'flawless'] },
  isFlawless,
  progress: (history, { shelf }) => towards(bestResults(history).size, LAST_LEVEL, shelf.levels),
  result: sayResult,
  solved: shareSolve,
  shared: sharePuzzle,
};
