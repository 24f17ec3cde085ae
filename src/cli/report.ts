import type { Format } from './options.ts';

type Cells = Readonly<Record<string, string | number | boolean>>;

/** How a command's results read in each format. A result is itself the JSON. */
export interface Report<Result> {
  text(result: Result): string;
  /** One row or several. The first row's keys make the header. */
  csv(result: Result): Cells | readonly Cells[];
}

/** A file's name could otherwise be run as a spreadsheet formula. */
const CSV = { eof: false, escape_formulas: true, cast: { boolean: String } };

/** A function that spells each result in turn, ready for `print`. */
export async function formatter<Result>(format: Format, report: Report<Result>): Promise<(result: Result) => string> {
  if (format === 'json') return (result) => JSON.stringify(result);
  if (format === 'text') return report.text;
  const { stringify } = await import('csv-stringify/sync');
  let header = true;
  return (result) => {
    const rows = stringify([report.csv(result)].flat(), { header, ...CSV });
    header = false;
    return rows;
  };
}
