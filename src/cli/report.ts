import type { Format } from './options.ts';

type Cells = Readonly<Record<string, string | number | boolean>>;

/** How a command's results read in each format. A result is itself the JSON. */
export interface Report<Result> {
  text(result: Result): string;
  /** One row or several. The first row's keys make the header. */
  csv(result: Result): Cells | readonly Cells[];
}

/** A function that spells each result in turn, ready for `print`. */
export async function formatter<Result>(format: Format, report: Report<Result>): Promise<(result: Result) => string> {
  if (format === 'json') return (result) => JSON.stringify(result);
  if (format === 'text') return report.text;
  const { makeCsv } = await import('../records/csv.ts');
  let header = true;
  return (result) => {
    const records = [report.csv(result)].flat();
    const fields = Object.keys(records[0] ?? {});
    const rows = records.map((record) => fields.map((field) => record[field]));
    if (header) rows.unshift(fields);
    header = false;
    return makeCsv(rows);
  };
}
