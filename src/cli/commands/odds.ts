import Fraction from 'fraction.js';
import type { GameId } from '../../games/list.ts';
import { type ExactOdds, exactOdds } from '../../simulation/exact.ts';
import { oddsReport } from '../../text/terminal/odds.ts';
import { asUsage } from '../failure.ts';
import type { Format } from '../options.ts';
import { print } from '../output.ts';
import { formatter } from '../report.ts';

interface Flags {
  readonly game: GameId;
  readonly riders?: readonly number[];
  readonly format: Format;
}

/** A row for each figure, and for each value of a law. */
function rowsOf({ game, riders: _, ...figures }: ExactOdds) {
  return Object.entries(figures).flatMap(([measure, figure]) =>
    Object.entries(typeof figure === 'object' ? figure : { '': figure }).map(([value, exact]) => ({
      game,
      measure,
      value,
      decimal: new Fraction(exact).valueOf(),
      // In two columns, since a spreadsheet would take 1/13 for a date.
      numerator: String(new Fraction(exact).n),
      denominator: String(new Fraction(exact).d),
    })),
  );
}

export async function odds({ game, riders, format }: Flags): Promise<void> {
  const spell = await formatter(format, { text: oddsReport, csv: rowsOf });
  print(spell(asUsage(() => exactOdds(game, { riders }))));
}
