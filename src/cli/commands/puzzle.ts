import { calendarDate } from '../../cards/deal.ts';
import { kingmaker } from '../../games/kingmaker/index.ts';
import { dayPuzzle, gradePuzzle, levelPuzzle, type Puzzle } from '../../games/kingmaker/puzzles.ts';
import { waitsOf } from '../../games/kingmaker/rules.ts';
import { count } from '../../locales/en/grammar.ts';
import { newDealNumber } from '../deals.ts';
import { asUsage, BAD_USAGE, Failure } from '../failure.ts';
import type { Format } from '../options.ts';
import { print } from '../output.ts';
import { formatter } from '../report.ts';

interface Flags {
  readonly level?: string;
  readonly day?: string;
  readonly grade?: string;
  readonly format: Format;
}

const FINDERS = [
  ['level', levelPuzzle],
  ['day', dayPuzzle],
  ['grade', gradePuzzle],
] as const;

function find(flags: Flags): Puzzle {
  for (const [name, finder] of FINDERS) {
    const [typed, series] = [flags[name], kingmaker.series?.[name]];
    if (typed !== undefined && series)
      return asUsage(() => finder(series.parse(typed, calendarDate(new Date())), newDealNumber()));
  }
  throw new Failure(BAD_USAGE, 'Say which puzzle: --level 12, --day today or --grade 3.');
}

/** Enough to solve it on paper, and never the solution. */
function puzzleReport({ deal, forks, kings, grade }: Puzzle): string {
  const waits = waitsOf(deal.deck, forks).map(
    (hours, place) => `${String(place + 1).padStart(4)} waits for ${[...new Set(hours)].join(' and ')}`,
  );
  const forked = forks.length === waits.length ? '' : ` --forks ${forks.join(',') || 'none'}`;
  return [
    `Kingmaker, ${grade === 0 ? 'a lesson' : `grade ${grade}`}: crown ${count(kings, 'hour')} to turn all twelve gold.`,
    'An hour is gold if it is crowned, or if every hour that it waits for is gold.',
    '',
    ...waits,
    '',
    `To play it: clock-solitaire play --game kingmaker --deal ${deal.name}${forked}`,
  ].join('\n');
}

export async function puzzle(flags: Flags): Promise<void> {
  const found = find(flags);
  const result = { ...found, deal: found.deal.name };
  const spell = await formatter<typeof result>(flags.format, {
    text: () => puzzleReport(found),
    csv: () => ({ ...result, forks: result.forks.join(' '), trail: result.trail ?? '' }),
  });
  print(spell(result));
}
