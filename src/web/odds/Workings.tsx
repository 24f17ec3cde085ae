import { Download, Link } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isCard } from '../../cards/card.ts';
import type { Messages } from '../../text/messages.ts';
import { announce } from '../platform/announcer.ts';
import { download } from '../platform/download.ts';
import { text } from '../platform/language.ts';
import { number, percent } from './format.ts';

type Column = keyof Messages['odds']['labels'];
/** Numbers and card codes only, never typed text, so a CSV needs no quoting. */
export type Row = Partial<Record<Column, number | string>>;

interface Props {
  /** The CSV file's name. */
  readonly name: string;
  readonly rows: readonly Row[];
  readonly formula: string;
  /** Decimal places of the percentages in the table. */
  readonly decimals?: number;
}

const SHARES: readonly Column[] = ['rate', 'low', 'high', 'share', 'exact', 'within'];

const columnsOf = (rows: readonly Row[]) => Object.keys(rows[0] ?? {}) as Column[];

function downloadRows(name: string, rows: readonly Row[]): void {
  const lines = [columnsOf(rows), ...rows.map(Object.values)].map((cells) => `${cells.join()}\r\n`);
  download(`clock-${name}.csv`, lines.join(''), 'text/csv');
}

function Table({ rows, decimals = 2 }: Omit<Props, 'name' | 'formula'>): JSX.Element {
  const { odds, cards } = text.value;
  const columns = columnsOf(rows);
  function spell(column: Column, cell: Row[Column] = ''): string {
    if (typeof cell === 'string') return isCard(cell) ? cards.card(cell) : cell;
    return SHARES.includes(column) ? percent(cell, decimals) : number(cell);
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard.
    <section class="lab-table" tabIndex={0} aria-label={columns.map((column) => odds.labels[column]).join(', ')}>
      <table>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {odds.labels[column]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, i) => (
            <tr key={i}>
              {columns.map((column) => (
                <td key={column}>{spell(column, row[column])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** What lies one step down from an experiment: its formula, its table, its CSV and its link. */
export function Workings({ name, formula, ...table }: Props): JSX.Element {
  const { odds } = text.value;
  const [isTableOpen, setTableOpen] = useState(false);
  const [shared, setShared] = useState<{ address: string; copied: boolean }>();
  const now = shared?.address === location.href ? shared : undefined;

  async function copyLink(): Promise<void> {
    const address = location.href;
    try {
      await navigator.clipboard.writeText(address);
      setShared({ address, copied: true });
      announce(odds.copied);
    } catch {
      // There is no clipboard over plain HTTP, so the link is shown to be copied by hand.
      setShared({ address, copied: false });
    }
  }

  return (
    <div class="lab-workings">
      <details>
        <summary>{odds.formula}</summary>
        <p>{formula}</p>
      </details>
      <details onToggle={(event) => setTableOpen(event.currentTarget.open)}>
        <summary>{odds.table}</summary>
        {isTableOpen && <Table {...table} />}
      </details>
      <div class="row">
        <button type="button" class="button" onClick={copyLink}>
          <Link aria-hidden="true" />
          {now?.copied ? odds.copied : odds.copyLink}
        </button>
        <button type="button" class="button" onClick={() => downloadRows(name, table.rows)}>
          <Download aria-hidden="true" />
          {odds.download}
        </button>
      </div>
      {now?.copied === false && <input type="text" readOnly aria-label={odds.link} value={now.address} ref={select} />}
    </div>
  );
}

function select(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}
