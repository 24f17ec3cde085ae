// The reports of `odds` and `simulate`.
import Fraction from 'fraction.js';
import { isSolvable } from '../../games/list.ts';
import { decimalsFor } from '../../odds/samples.ts';
import { type ExactOdds, exactOdds } from '../../simulation/exact.ts';
import type { Experiment } from '../../simulation/experiment.ts';
import type { Simulation } from '../../simulation/summary.ts';
import { games as gameNames } from '../en/games.ts';
import { count, list, number, percent } from '../en/grammar.ts';
import { odds } from '../en/odds.ts';

type Fractions = Readonly<Record<number, string>>;
type Counts = Readonly<Record<number, number>>;

const BAR = 32;
const TURNED = 'Cards turned';
const PAR = 'Par';

const decimal = (fraction: string) => new Fraction(fraction).valueOf();

function title({ game, riders }: Pick<ExactOdds, 'game' | 'riders'>): string {
  const { name } = gameNames[game];
  if (riders)
    return `${name} with time enough, and ${riders.length > 1 ? 'riders' : 'a rider'} in ${list(riders.map(String))}`;
  return game === 'watch' || isSolvable(game) ? `${name} with best play` : name;
}

function facts(rows: readonly (readonly [string, string] | undefined | false | '')[]): string {
  return rows.flatMap((row) => (row ? `  ${row[0].padEnd(19)}${row[1]}` : [])).join('\n');
}

/** Columns of figures, each row ending in a bar as long as its size. */
function histogram(heads: readonly string[], rows: readonly { cells: readonly string[]; size: number }[]): string {
  const widths = heads.map((head, i) => Math.max(head.length, ...rows.map(({ cells }) => cells[i]?.length ?? 0)));
  const line = (cells: readonly string[]) => cells.map((cell, i) => `  ${cell.padStart(widths[i] ?? 0)}`).join('');
  const largest = Math.max(...rows.map(({ size }) => size));
  const bar = (size: number) => '█'.repeat(Math.round((BAR * size) / largest));
  return [line(heads), ...rows.map(({ cells, size }) => `${line(cells)}  ${bar(size)}`.trimEnd())].join('\n');
}

function lawHistogram(name: string, law: Fractions): string {
  const rows = Object.entries(law).map(([value, chance]) => ({
    cells: [value, percent(decimal(chance), 4), ...(name === TURNED ? [chance] : [])],
    size: decimal(chance),
  }));
  return histogram([name, 'Chance', ...(name === TURNED ? ['Exactly'] : [])], rows);
}

function countsHistogram(name: string, counts: Counts, games: number, law: Fractions = {}): string {
  const rows = Object.entries(law).map(([value, chance]) => {
    const size = counts[Number(value)] ?? 0;
    return { cells: [value, number(size), percent(size / games, 3), percent(decimal(chance), 3)], size };
  });
  return histogram([name, 'Games', 'Share', 'Exact'], rows);
}

export function oddsReport(exact: ExactOdds): string {
  const { win, meanWait, medianWait, meanTurned, turned, meanPar, par } = exact;
  const wait = number(decimal(meanWait), meanWait.includes('/') ? 2 : 0);
  const summary = facts([
    ['Chance of a win', win === '1' ? '1: every deal can be won' : `${win} (${percent(decimal(win), 4)})`],
    win !== '1' && ['Wait for a win', `${wait} games on average; at least half of players win within ${medianWait}`],
    meanTurned && ['Cards turned', `${meanTurned} (${decimal(meanTurned)}) on average`],
    meanPar && ['Par', `${number(decimal(meanPar), 4)} exchanges on average`],
  ]);
  const law = (turned && lawHistogram(TURNED, turned)) ?? (par && lawHistogram(PAR, par));
  return [title(exact), summary, law ?? []].flat().join('\n\n');
}

export function simulationReport(result: Simulation & { seconds: number; gamesPerSecond: number }): string {
  const { game, from, games, wins, estimate, interval, exact, agrees, turned, par, verdicts } = result;
  const share = (value: number) => percent(value, decimalsFor(interval));
  const isSure = exact === '1';
  const summary = facts([
    ['Games', `${number(games)} (deals ${number(from)} to ${number(from + (games - 1))})`],
    [verdicts ? 'Can be won' : 'Won', `${number(wins)} (${isSure ? 'every deal can be' : share(estimate)})`],
    verdicts && ['Cannot be won', number(verdicts.unwinnable)],
    verdicts && ['Undecided', number(verdicts.unknown)],
    !isSure && ['95% interval', `${share(interval[0])} to ${share(interval[1])}`],
    !isSure && ['Exact chance', exact ? `${exact} (${share(decimal(exact))})` : 'not known'],
    !isSure &&
      exact && [
        'Do they agree?',
        agrees
          ? 'Yes: the interval holds the exact chance'
          : 'No: the interval misses it, as about one fair run in 20 does',
      ],
    ['Time', `${number(result.seconds, 2)} s, at ${number(result.gamesPerSecond)} games a second`],
  ]);
  const counts =
    (turned && countsHistogram(TURNED, turned, games, exactOdds(game).turned)) ??
    (par && countsHistogram(PAR, par, games, exactOdds(game).par));
  // The verdict comes last, so that it does not scroll away.
  return [title(result), counts ?? [], summary].flat().join('\n\n');
}

export function progressLine(done: number, games: number, secondsLeft: number): string {
  const bar = '█'.repeat(Math.floor((20 * done) / games)).padEnd(20, '░');
  return `${bar} ${done < games ? odds.progress(done, secondsLeft) : 'Finished.'}`;
}

export function stoppedNotice({ from, games }: Experiment, done: number): string {
  return `Stopped after ${count(done, 'game')}. For the rest, use --from ${from + done} --games ${games - done}.`;
}
