import { dayPuzzle, gradePuzzle, levelPuzzle, type Puzzle } from '../../analysis/kingmaker/puzzles.ts';
import { calendarDate } from '../../cards/deal.ts';
import { kingmaker } from '../../catalogue/kingmaker.ts';
import { puzzleReport } from '../../text/terminal/puzzle.ts';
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

export async function puzzle(flags: Flags): Promise<void> {
  const found = find(flags);
  const result = { ...found, deal: found.deal.name };
  const spell = await formatter<typeof result>(flags.format, {
    text: () => puzzleReport(found),
    csv: () => ({ ...result, forks: result.forks.join(' ') }),
  });
  print(spell(result));
}
