import Papa from 'papaparse';

export type Cell = string | number;

/** CSV as a spreadsheet of this locale reads it. Where the comma marks decimals, semicolons part the cells. */
export function makeCsv(rows: readonly (readonly Cell[])[], locale: string): string {
  const hasDecimalComma = (0.5).toLocaleString(locale).includes(',');
  // Switzerland has a decimal point, and semicolons all the same.
  const delimiter = hasDecimalComma || /-(CH|LI)$/i.test(locale) ? ';' : ',';
  const spell = (cell: Cell) => (typeof cell === 'number' && hasDecimalComma ? String(cell).replace('.', ',') : cell);
  const csv = Papa.unparse(
    rows.map((row) => row.map(spell)),
    { delimiter, escapeFormulae: true },
  );
  // Excel takes a file for UTF-8 only if it is marked, and a mark would trip programs that read plain figures.
  return `${/\P{ASCII}/u.test(csv) ? Papa.BYTE_ORDER_MARK : ''}${csv}\r\n`;
}
