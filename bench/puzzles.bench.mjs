// Finds Kingmaker's levels and three years of days on one thread, from a cold start. Times are the processor's.
import { dayPuzzle, LAST_LEVEL, levelPuzzle, parseDay } from '../dist/games/kingmaker/puzzles.js';
import { standingOf } from '../dist/games/kingmaker/standing.js';
import { fromSource, median, report } from './measure.mjs';

const { hintsFor } = await fromSource('games/kingmaker/hints.ts');

const DAYS = 1096;

function timed(work) {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

function slowest(what, runs) {
  const times = runs.map(({ ms }) => ms);
  const most = Math.max(...times);
  report(`${what}: median, slowest`, `${median(times).toFixed(1)}, ${most.toFixed(0)} ms`, '1 s', most < 1000);
}

const levels = Array.from({ length: LAST_LEVEL }, (_, i) => timed(() => levelPuzzle(LAST_LEVEL - i)));
const days = Array.from({ length: DAYS }, (_, i) => {
  const day = parseDay(new Date(Date.UTC(2027, 0, 1 + i)).toISOString().slice(0, 10));
  return timed(() => dayPuzzle(day));
});
const firstHint = ({ deal, forks }) => hintsFor(standingOf({ deck: deal.deck, options: { forks }, played: [] }));

slowest('A level', levels);
slowest(
  'Monday to Saturday',
  days.filter(({ result }) => result.grade < 7),
);
slowest(
  'Sunday',
  days.filter(({ result }) => result.grade === 7),
);
slowest(
  'The first hint',
  days.map(({ result }) => timed(() => firstHint(result))),
);
