import { withHelp } from '../../presenter/scene.ts';
import { TURN } from '../clock/rules.ts';
import { runningClock, stopsBeforeTurn } from '../clock/running-clock.ts';
import { BEST_PLAY, COUNTS, type GameProfile } from '../profile.ts';
import { bestPeekMove, loopsOnTable, parOf, solvePeek } from './hints.ts';
import { peek as rules } from './rules.ts';

export const peek: GameProfile = {
  id: 'peek',
  rules,
  kind: 'skill',
  options: {},
  score: ({ deck, played }) => ({
    exchanges: played.includes(TURN) ? played.indexOf(TURN) : played.length,
    par: parOf(deck),
  }),
  bestMove: ({ table, legal }) => bestPeekMove(table) ?? legal[0],
  hint({ table, legal }) {
    if (!legal.includes(TURN)) return undefined;
    return { move: bestPeekMove(table) ?? TURN, loops: loopsOnTable(table).slice(0, 1) };
  },
  accepts: (deck) => parOf(deck) > 0,
  formality: (position) => (position.played.includes(TURN) ? runningClock(rules, position) : []),
  stops: (_, moves) => stopsBeforeTurn(moves),

  solve: (deck) => ({ verdict: 'winnable', moves: solvePeek(deck) }),
  odds: ({ peekWin, loopsLaw }) => ({ win: peekWin(), laws: { par: loopsLaw() } }),
  counting: {
    measures: [{ name: 'par', least: 0, most: 12 }],
    play: (first) => ({ won: true, scores: [parOf(first(12))] }),
  },
  routine: () => ({ name: 'loops', shard: 1e6 }),

  report: { figures: [...COUNTS, 'atPar'], origins: true },
  result: ({ outcome, score: { exchanges = 0, par = 0 } }, text) =>
    outcome === 'won' ? text.statistics.score(exchanges, par) : text.peek.lost,
  solved({ score: { exchanges = 0, par = 0 }, helped }, text) {
    return withHelp(text.sharing.scored(exchanges, par), { helped }, text);
  },
  commandLine: BEST_PLAY,
};
