// The rows under a header, or a run of JSON objects. The first deck's worth wait until the columns are chosen.
import Papa from 'papaparse';
import { DeckError, type DeckNotice } from '../deck-problem.ts';
import { DECK_SIZE } from './codes.ts';
import { type Cells, type Choice, chooseColumns, mayReorder, numberIn, weightOf } from './columns.ts';
import type { Label } from './lines.ts';

/** A line, or a part of some JSON. `picked` is what the chosen ones of its `cells` hold. */
export type Entry = { text: string; line: number; cells?: Cells; picked?: string; label?: Label; pile?: boolean };
/** A row of CSV is `open` if a quoted cell goes on in the next line. JSON has no `delimiter`. */
export type Parsed = { cells: Cells; delimiter?: string; open?: boolean };
export type Table = Parsed & { namesCards: boolean; used: boolean; add(entry: Entry): void; flush(): void };

export function parseRow(text: string, delimiter = ''): Parsed {
  const { data, errors, meta } = Papa.parse<string[]>(text.replace(/([,;|]) +"/g, '$1"'), { delimiter, newline: '\n' });
  const cells = (data[0] ?? []).map((cell) => cell.trim());
  return { cells, delimiter: meta.delimiter, open: errors[0]?.code === 'MissingQuotes' };
}

export function makeTable(header: Parsed, take: (entry: Entry) => void, notice: (notice: DeckNotice) => void): Table {
  const { cells: headings, delimiter } = header;
  const [waiting, rows, namesCards]: [Entry[], Cells[], boolean] = [[], [], headings.some(weightOf)];
  let choice: Choice | undefined;

  function pick(entry: Entry): Entry {
    const [{ cells }, { columns, position = -1, rows: size = 0 } = {}] = [entry, choice];
    if (!cells || !columns) return entry;
    const [picked, word] = [columns.map((column) => cells[column]).join(' '), cells[position]];
    if (size > 1 && picked.trim() && rows.push(cells) === size) {
      const other = headings.findIndex(
        (name, i) => i !== position && !columns.includes(i) && mayReorder(name, i, rows),
      );
      if (other >= 0) notice({ kind: 'reordered', word: headings[other] || `${other + 1}` });
      rows.length = 0;
    }
    return { ...entry, picked, label: word === undefined ? undefined : { word, number: numberIn(word) } };
  }

  function flush(onlyIfWhole = false): void {
    const sample = waiting.filter(({ cells }) => cells);
    const chosen = sample[0] && chooseColumns(headings, sample);
    if (!sample[0] || !chosen || (onlyIfWhole && !chosen.whole)) return;
    if (!delimiter && !namesCards && !chosen.fit) throw new DeckError({ kind: 'bad-json', line: sample[0].line });
    if (chosen.rival !== undefined) notice({ kind: 'rival', read: chosen.name, other: chosen.rival });
    choice = chosen;
    for (const entry of waiting.splice(0)) take(pick(entry));
  }

  function add(entry: Entry): void {
    if (choice || (!entry.cells && waiting.length === 0)) take(pick(entry));
    else if (waiting.push(entry) === 1) flush(true);
    else if (waiting.length > 4 * DECK_SIZE || waiting.filter(({ cells }) => cells).length === DECK_SIZE) flush();
  }

  return { ...header, namesCards, used: false, add, flush };
}
