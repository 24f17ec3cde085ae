import type { JSX } from 'preact';
import { isCard } from '../../../../cards/card.ts';
import type { Messages } from '../../../../locales/messages.ts';
import { text } from '../../../../web/page/language.ts';
import { number, percent } from '../../../../web/page/numbers.ts';

type Column = keyof Messages['odds']['labels'];
export type Row = Partial<Record<Column, number | string>>;

const SHARES: readonly Column[] = ['rate', 'low', 'high', 'share', 'exact', 'within'];

export const columnsOf = (rows: readonly Row[]): Column[] => Object.keys(rows[0] ?? {}) as Column[];

export function RowTable({
  rows,
  decimals,
}: {
  readonly rows: readonly Row[];
  readonly decimals: number;
}): JSX.Element {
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
