import { language } from '../../web/page/language.ts';
import { download } from '../../web/platform/download.ts';
import { type CsvRows, makeCsv, spreadsheetStyle } from '../csv.ts';

/** The text of a CSV file, as a spreadsheet in the player's language reads it. */
export function localCsv(rows: CsvRows): string {
  // The browser knows the country, which decides the decimal sign.
  const locale = navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;
  const style = spreadsheetStyle(locale);
  return makeCsv(rows, style) + style.lineEnd;
}

export function downloadCsv(name: string, rows: CsvRows): void {
  const csv = localCsv(rows);
  // Excel takes a file for UTF-8 only if it is marked, and a mark would trip programs that read plain figures.
  const mark = /\P{ASCII}/u.test(csv) ? '\ufeff' : '';
  download(`clock-${name}.csv`, mark + csv, 'text/csv');
}
