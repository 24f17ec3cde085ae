// Every CSV that the command line or the web app writes is made here.
import Papa from 'papaparse';

export type CsvRows = readonly (readonly (string | number | boolean | undefined)[])[];

export interface CsvStyle {
  readonly separator: string;
  readonly decimalSign: string;
  readonly lineEnd: string;
}

/** What programs expect, and the command line prints. */
const PLAIN: CsvStyle = { separator: ',', decimalSign: '.', lineEnd: '\n' };

/** What a spreadsheet of this locale expects. Where the comma marks decimals, semicolons separate the cells. */
export function spreadsheetStyle(locale: string): CsvStyle {
  const decimalSign = (0.5).toLocaleString(locale).includes(',') ? ',' : '.';
  // Switzerland has a decimal point, and semicolons all the same.
  const hasSemicolons = decimalSign === ',' || /-(CH|LI)$/i.test(locale);
  return { separator: hasSemicolons ? ';' : ',', decimalSign, lineEnd: '\r\n' };
}

/** Text that a spreadsheet would run. Papa's own guard misses it when it has a line break. */
const FORMULA = /^([\t\r]|\s*[-=+@＝＋－＠])/;

/** The last row has no line end. */
export function makeCsv(rows: CsvRows, { separator, decimalSign, lineEnd }: CsvStyle = PLAIN): string {
  const spelled = rows.map((row) =>
    row.map((cell) => {
      if (typeof cell === 'number') return String(cell).replace('.', decimalSign);
      return typeof cell === 'string' && FORMULA.test(cell) ? `'${cell}` : cell;
    }),
  );
  return Papa.unparse(spelled, { delimiter: separator, newline: lineEnd });
}
