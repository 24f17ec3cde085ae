// Decides PySolFC's deals 1 to 2000 on one thread, from a cold start, dealing included.

import { parseDeal } from '../dist/cards/deal.js';
import { grandfather } from '../dist/games/grandfather/rules.js';
import { solveGrandfather } from '../dist/games/grandfather/solver/solve.js';
import { baselineRate, median, percentile, report } from './measure.mjs';

const DEALS = 2000;
const WINNABLE = 1964;
const BASELINE_GAMES = 7_500_000;

const verdicts = { winnable: 0, unwinnable: 0, unknown: 0 };
const lengths = [];
const times = [];
for (let number = 1; number <= DEALS; number++) {
  const started = performance.now();
  const { deck } = parseDeal(`pysol:${number}`);
  const { verdict, moves } = solveGrandfather(grandfather.table(grandfather.start(deck, {})));
  times.push(performance.now() - started);
  verdicts[verdict]++;
  if (verdict === 'winnable') lengths.push(moves.length);
}

const seconds = times.reduce((sum, time) => sum + time) / 1000;
const megabytes = process.resourceUsage().maxRSS / 1024;
const share = seconds / (BASELINE_GAMES / baselineRate());
const decided = verdicts.winnable === WINNABLE && verdicts.unknown === 0;
report('Winnable, unwinnable, unknown', Object.values(verdicts).join(', '), `${WINNABLE} and none unknown`, decided);
report(
  'Time, and share of 7.5 million baseline games',
  `${seconds.toFixed(2)} s, ${share.toFixed(2)}`,
  '1',
  share <= 1,
);
report('Peak memory', `${megabytes.toFixed(0)} MB`, '200 MB', megabytes <= 200);
report('One deal: median, 99th percentile', `${median(times).toFixed(2)}, ${percentile(times, 0.99).toFixed(2)} ms`);
report('Moves in a solution: median, most', `${median(lengths)}, ${Math.max(...lengths)}`);
