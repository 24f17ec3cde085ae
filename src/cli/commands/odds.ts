import Fraction from 'fraction.js';
import { RULE_OPTIONS } from '../../games/index.ts';
import type { GameId, GameOptions } from '../../games/names.ts';
import { type ExactOdds, exactOdds } from '../../simulation/exact.ts';
import { asUsage } from '../failure.ts';
import type { Format } from '../options.ts';
import { print } from '../output.ts';
import { formatter } from '../report.ts';
import { oddsReport } from '../text/odds.ts';

interface Flags extends GameOptions {
  readonly game: GameId;
  readonly format: Format;
}

/** A row for each figure, and for each value of a law. */
function rowsOf({ game, ...fields }: ExactOdds) {
  const figures = Object.entries(fields).filter(([name]) => !RULE_OPTIONS.has(name));
  return figures.flatMap(([measure, figure]) =>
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

export async function odds({ game, format, ...options }: Flags): Promise<void> {
  const spell = await formatter(format, { text: oddsReport, csv: rowsOf });
  print(spell(asUsage(() => exactOdds(game, options))));
}
