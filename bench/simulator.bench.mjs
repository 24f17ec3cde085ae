// The built command against baseline.c. Rounds alternate between them, so that both meet the same load.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { baselineRate, median, report } from './measure.mjs';

const main = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));

/** Games a second, the starting of threads included. */
function rate(words) {
  const args = [main, 'simulate', '--format', 'json', ...words.split(' ')];
  return JSON.parse(execFileSync(process.execPath, args, { stdio: 'pipe' })).gamesPerSecond;
}

const rounds = [1, 2, 3].map(() => ({
  baseline: baselineRate(),
  winsOnly: rate('--games 500M --threads 1 --wins-only'),
  playedOut: rate('--games 60M --threads 1'),
  riffled: rate('--games 20M --threads 1 --shuffle riffle:3'),
  twoThreads: rate('--games 120M --threads 2'),
}));
const speed = (games) => `${Math.round(games).toLocaleString('en-GB')}/s`;
const typical = (figure) => median(rounds.map(figure));

function compare(what, name, against, target) {
  const ratio = typical((round) => round[name] / round[against]);
  report(what, `${speed(typical((round) => round[name]))}, ${ratio.toFixed(2)}×`, `${target}×`, ratio >= target);
}

report('baseline.c', speed(typical((round) => round.baseline)));
compare('Clock, wins only, against the baseline', 'winsOnly', 'baseline', 12);
compare('Clock, played out, against the baseline', 'playedOut', 'baseline', 1);
compare('Clock, three riffles, against the baseline', 'riffled', 'baseline', 0.25);
compare('Clock, played out, two threads against one', 'twoThreads', 'playedOut', 1.7);
for (const [game, games] of Object.entries({
  kingmaker: '100k',
  peek: '100M',
  ferris: '20M',
  watch: '20M',
  grandfather: '10k',
}))
  report(`${game}, one thread`, speed(rate(`--game ${game} --games ${games} --threads 1`)));

const { experimentOf } = await import('../dist/simulation/experiment.js');
const { playPlainly } = await import('../dist/simulation/plain.js');
for (const winsOnly of [true, false]) {
  const started = performance.now();
  const { games } = playPlainly(experimentOf({ games: 1e6, winsOnly }));
  const what = `Clock, ${winsOnly ? 'wins only' : 'played out'}, without WebAssembly`;
  report(what, speed((1000 * games) / (performance.now() - started)));
}
