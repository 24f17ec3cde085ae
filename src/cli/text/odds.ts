// The reports of `odds` and `simulate`.

import Fraction from 'fraction.js';
import type { PackOrder } from '../../cards/hand-shuffle.ts';
import type { MeasureName } from '../../engine/study.ts';
import { GAMES, rulesFor } from '../../games/index.ts';
import { count, list, number, percent } from '../../locales/en/grammar.ts';
import { odds } from '../../locales/en/screens.ts';
import { games as gameNames } from '../../locales/en/table.ts';
import { decimalsFor } from '../../odds/verdict.ts';
import { type ExactOdds, exactOdds, meanField } from '../../simulation/exact.ts';
import type { Experiment } from '../../simulation/experiment.ts';
import type { Simulation } from '../../simulation/summary.ts';

type Fractions = Readonly<Record<number, string>>;

const BAR = 32;
/** `exactly` is set if the fractions are short enough to print. */
const MEASURES: Readonly<Record<MeasureName, { head: string; unit?: string; exactly?: boolean }>> = {
  turned: { head: 'Cards turned', exactly: true },
  hours: { head: 'Hours struck', exactly: true },
  par: { head: 'Par', unit: 'exchanges' },
  kings: { head: 'Kings needed', unit: 'Kings' },
};
const PACKS: Readonly<Record<PackOrder, string>> = {
  ranks: 'sorted by rank',
  reversed: 'sorted by rank, Kings on top',
  suits: 'sorted by suit',
};

const decimal = (fraction: string) => new Fraction(fraction).valueOf();

function title(result: ExactOdds | Simulation): string {
  return [
    gameNames[result.game].name,
    GAMES[result.game].commandLine?.played?.(rulesFor(result.game, result), list) ?? [],
  ]
    .flat()
    .join(' ');
}

function facts(rows: readonly (readonly [string, string] | undefined | false | '')[]): string {
  return rows.flatMap((row) => (row ? `  ${row[0].padEnd(19)}${row[1]}` : [])).join('\n');
}

/** Columns of figures, each row ending in a bar as long as its size. */
function histogram(heads: readonly string[], rows: readonly { cells: readonly string[]; size: number }[]): string {
  const widths = heads.map((head, i) => Math.max(head.length, ...rows.map(({ cells }) => cells[i]?.length ?? 0)));
  const line = (cells: readonly string[]) => cells.map((cell, i) => `  ${cell.padStart(widths[i] ?? 0)}`).join('');
  const largest = Math.max(...rows.map(({ size }) => size)) || 1;
  const bar = (size: number) => '█'.repeat(Math.round((BAR * size) / largest));
  return [line(heads), ...rows.map(({ cells, size }) => `${line(cells)}  ${bar(size)}`.trimEnd())].join('\n');
}

function lawHistogram(name: MeasureName, law: Fractions): string {
  const { head, exactly } = MEASURES[name];
  const rows = Object.entries(law).map(([value, chance]) => ({
    cells: [value, percent(decimal(chance), 4), ...(exactly ? [chance] : [])],
    size: decimal(chance),
  }));
  return histogram([head, 'Chance', ...(exactly ? ['Exactly'] : [])], rows);
}

function lawsIn(exact: ExactOdds): { name: MeasureName; law: Fractions; mean: string }[] {
  const fields = new Map<string, unknown>(Object.entries(exact));
  return (Object.keys(MEASURES) as MeasureName[])
    .filter((name) => fields.has(name))
    .map((name) => ({ name, law: fields.get(name) as Fractions, mean: String(fields.get(meanField(name))) }));
}

/** One for each measure that was counted, beside its law if that is known. */
function countsHistograms(result: Simulation): string[] {
  const laws = result.exact ? lawsIn(exactOdds(result.game, result)) : [];
  return (GAMES[result.game].counting?.measures ?? []).flatMap(({ name, least, most }) => {
    const counts = result[name];
    if (!counts) return [];
    const law = laws.find((known) => known.name === name)?.law;
    const rows = [...Array(most + 1).keys()].slice(least).map((value) => {
      const size = counts[value] ?? 0;
      const exact = law ? [percent(decimal(law[value] ?? '0'), 3)] : [];
      return { cells: [String(value), number(size), percent(size / result.games, 3), ...exact], size };
    });
    return histogram(
      [MEASURES[name].head, 'Games', 'Share', ...(law ? [result.shuffle ? 'If fair' : 'Exact'] : [])],
      rows,
    );
  });
}

function meanFact(name: MeasureName, mean: string): [string, string] {
  const { head, unit } = MEASURES[name];
  if (unit) return [head, `${number(decimal(mean), 4)} ${unit} on average`];
  return [head, `${mean}${mean.includes('/') ? ` (${decimal(mean)})` : ''} on average`];
}

export function oddsReport(exact: ExactOdds): string {
  const { win, meanWait, medianWait } = exact;
  const wait = number(decimal(meanWait), meanWait.includes('/') ? 2 : 0);
  const laws = lawsIn(exact);
  const summary = facts([
    ['Chance of a win', win === '1' ? '1: every deal can be won' : `${win} (${percent(decimal(win), 4)})`],
    win !== '1' && ['Wait for a win', `${wait} games on average; at least half of players win within ${medianWait}`],
    ...laws.map(({ name, mean }) => meanFact(name, mean)),
  ]);
  return [title(exact), summary, ...laws.map(({ name, law }) => lawHistogram(name, law))].join('\n\n');
}

function agreement({ agrees, shuffle }: Simulation): string {
  if (agrees) return 'Yes: the interval holds the exact chance';
  return `No: the interval misses it${shuffle ? ', so this may be too little shuffling' : ', as about one fair run in 20 does'}`;
}

export function simulationReport(result: Simulation & { seconds: number; gamesPerSecond: number }): string {
  const { game, shuffle, pack, from, games, wins, estimate, interval, exact, verdicts } = result;
  const share = (value: number) => percent(value, decimalsFor(interval));
  const isSure = exact === '1';
  const summary = facts([
    pack && ['Shuffle', `${shuffle}, of a pack ${PACKS[pack]}`],
    ['Games', `${number(games)} (${shuffle ? 'numbers' : 'deals'} ${number(from)} to ${number(from + (games - 1))})`],
    [
      GAMES[game].solve && !isSure ? 'Can be won' : 'Won',
      `${number(wins)} (${isSure ? 'every deal can be' : share(estimate)})`,
    ],
    verdicts && ['Cannot be won', number(verdicts.unwinnable)],
    verdicts && ['Undecided', number(verdicts.unknown)],
    !isSure && ['95% interval', `${share(interval[0])} to ${share(interval[1])}`],
    !isSure && [
      'Exact chance',
      exact ? `${exact} (${share(decimal(exact))})${shuffle ? ' after a fair shuffle' : ''}` : 'not known',
    ],
    !isSure && exact && ['Do they agree?', agreement(result)],
    ['Time', `${number(result.seconds, 2)} s, at ${number(result.gamesPerSecond)} games a second`],
  ]);
  // The verdict comes last, so that it does not scroll away.
  return [title(result), ...countsHistograms(result), summary].join('\n\n');
}

export function progressLine(done: number, games: number, secondsLeft: number): string {
  const bar = '█'.repeat(Math.floor((20 * done) / games)).padEnd(20, '░');
  return `${bar} ${done < games ? odds.progress(done, secondsLeft) : 'Finished.'}`;
}

export function stoppedNotice({ from, games }: Experiment, done: number): string {
  return `Stopped after ${count(done, 'game')}. For the rest, use --from ${from + done} --games ${games - done}.`;
}
