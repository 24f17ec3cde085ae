import type { Format } from './options.ts';

type Cells = Readonly<Record<string, string | number | boolean>>;

/** How a command's results read in each format. A result is itself the JSON. */
export interface Report<Result> {
  text(result: Result): string;
  /** One row or several. The first row's keys make the header. */
  csv(result: Result): Cells | readonly Cells[];
}

/** A file's name could otherwise be run as a spreadsheet formula. Papa's own guard would also put it in quotes. */
const asText = (cell: Cells[string] | undefined) =>
  typeof cell === 'string' && /^[-=+@\t\r＝＋－＠]/.test(cell) ? `'${cell}` : cell;

/** A function that spells each result in turn, ready for `print`. */
export async function formatter<Result>(format: Format, report: Report<Result>): Promise<(result: Result) => string> {
  if (format === 'json') return (result) => JSON.stringify(result);
  if (format === 'text') return report.text;
  const { default: Papa } = await import('papaparse');
  let header = true;
  return (result) => {
    const records = [report.csv(result)].flat();
    const fields = Object.keys(records[0] ?? {});
    const rows = records.map((record) => fields.map((field) => asText(record[field])));
    if (header) rows.unshift(fields);
    header = false;
    return Papa.unparse(rows, { newline: '\n' });
  };
}
