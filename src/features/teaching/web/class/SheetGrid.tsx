import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { WIN } from '../../../../records/classes.ts';
import { text } from '../../../../web/page/language.ts';
import { ACROSS, type Axis, type Cell } from '../../sheet/cells.ts';
import { hoursByOrder } from '../../sheet/reading.ts';
import { layout, reading, sheet, tick } from './pasting.ts';

/** How many rows and columns are drawn at first, and how many more at each press. */
const PAGE: Readonly<Record<Axis, number>> = { row: 100, column: 20 };
const LAST_SHOWN = 3;
const MOST_FLAGGED = 20;
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

export const shorten = (cell: string): string => (cell.length > 24 ? `${cell.slice(0, 24)}…` : cell);

function lettersOf(column: number): string {
  const before = column < LETTERS.length ? '' : lettersOf(Math.floor(column / LETTERS.length) - 1);
  return before + LETTERS.charAt(column % LETTERS.length);
}

/** A column's letter, as in a spreadsheet, or a row's line. */
function markOf(axis: Axis, index: number): string {
  return axis === 'column' ? lettersOf(index) : String(sheet.value.rows[index]?.line);
}

/** "Column B", or "Line 3". */
export function nameOf(axis: Axis, index: number): string {
  return text.value.lesson.paste.series[axis](markOf(axis, index));
}

/** A row or column to draw, and how many were passed over just before it. */
interface Shown {
  readonly index: number;
  readonly skipped: number;
}

/** The first rows or columns, the last few, and those between that are not simply counted. */
function shownAlong(axis: Axis, first: number): Shown[] {
  const ticks = layout.value.ticks[axis];
  const indexes = [...ticks.keys()];
  const flagged = [
    indexes.filter((i) => ticks[i]?.state === 'ask'),
    indexes.filter((i) => ticks[i]?.reason && ticks[i].reason !== 'empty'),
    reading.value.badCells.map(({ cell }) => cell[axis]),
  ].flatMap((some) => some.slice(0, MOST_FLAGGED));
  const shown = [...new Set([...indexes.slice(0, first), ...flagged, ...indexes.slice(-LAST_SHOWN)])];
  return shown.sort((a, b) => a - b).map((index, i) => ({ index, skipped: index - (shown[i - 1] ?? -1) - 1 }));
}

function TickBox({ axis, index, hours }: { axis: Axis; index: number; hours: number | undefined }): JSX.Element {
  const { paste, tally } = text.value.lesson;
  const { scale, ticks } = layout.value;
  const { state, reason } = ticks[axis][index] ?? {};
  const mark = markOf(axis, index);
  if (scale?.axis === axis && scale.index === index)
    return (
      <span class="tick">
        {mark} <small>{paste.hours}</small>
      </span>
    );
  const whyNot = state !== 'on' && reason && `${paste.reasons[reason]}${state === 'ask' ? '?' : ''}`;
  const remark = hours === undefined ? whyNot : tally.hours(hours);
  return (
    <label class="tick" data-state={state}>
      <input
        type="checkbox"
        checked={state === 'on'}
        indeterminate={state === 'ask'}
        aria-label={[nameOf(axis, index), remark].filter(Boolean).join(', ')}
        onChange={(event) => tick(axis, index, event.currentTarget.checked)}
      />
      {mark} <small>{remark}</small>
    </label>
  );
}

/** What was pasted, with a tick on each row and column, and the counted cells marked. */
export function SheetGrid(): JSX.Element {
  const say = text.value.lesson.paste;
  const [first, setFirst] = useState(PAGE);
  const { scale } = layout.value;
  const { counted, badCells } = reading.value;
  const bad = new Set(badCells.map(({ cell }) => cell));
  const byOrder = hoursByOrder(layout.value);
  const [rows, columns] = [shownAlong('row', first.row), shownAlong('column', first.column)];

  const box = (axis: Axis, index: number) => (
    <TickBox axis={axis} index={index} hours={scale && ACROSS[scale.axis] === axis ? byOrder.get(index) : undefined} />
  );

  const more = (axis: Axis, skipped: number) => (
    <button type="button" class="button" onClick={() => setFirst({ ...first, [axis]: first[axis] + PAGE[axis] })}>
      {say.showMore(skipped)}
    </button>
  );

  function lookOf(cell: Cell | undefined): string | undefined {
    if (!cell) return undefined;
    if (bad.has(cell)) return 'bad';
    if (scale && cell[scale.axis] === scale.index) return 'scale';
    if (!counted.has(cell)) return undefined;
    return !scale && cell.value === WIN ? 'counted win' : 'counted';
  }

  function cellsOf(row: number): (JSX.Element | false)[] {
    const cells = new Map(sheet.value.cells.row[row]?.map((cell) => [cell.column, cell]));
    return columns.flatMap(({ index, skipped }) => [
      skipped > 0 && <td key={`before ${index}`} />,
      <td key={index} class={lookOf(cells.get(index))}>
        {shorten(cells.get(index)?.text ?? '')}
      </td>,
    ]);
  }

  return (
    <section class="sheet-grid" aria-label={say.grid}>
      <table>
        <thead>
          <tr>
            <td />
            {columns.flatMap(({ index, skipped }) => [
              skipped > 0 && <td key={`before ${index}`}>{more('column', skipped)}</td>,
              <th key={index} scope="col">
                {box('column', index)}
              </th>,
            ])}
          </tr>
        </thead>
        <tbody>
          {rows.flatMap(({ index, skipped }) => [
            skipped > 0 && (
              <tr key={`before ${index}`}>
                <td colSpan={columns.length + 1}>{more('row', skipped)}</td>
              </tr>
            ),
            <tr key={index}>
              <th scope="row">{box('row', index)}</th>
              {cellsOf(index)}
            </tr>,
          ])}
        </tbody>
      </table>
    </section>
  );
}
