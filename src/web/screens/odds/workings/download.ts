import { language } from '../../../page/language.ts';
import { download } from '../../../platform/download.ts';
import { type Cell, makeCsv } from './csv.ts';

export function downloadCsv(name: string, rows: readonly (readonly Cell[])[]): void {
  // The browser knows the country, which decides the decimal mark.
  const locale = navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;
  download(`clock-${name}.csv`, makeCsv(rows, locale), 'text/csv');
}
