import './dot-plot.css';
import type { ComponentChildren, JSX } from 'preact';
import { number } from '../../../../../web/page/numbers.ts';

export interface Column {
  readonly label: string;
  /** What a screen reader calls it. */
  readonly name: string;
  /** The key that adds to it. */
  readonly key?: string;
  readonly count: number;
  /** How many of them belong to other classes. */
  readonly borrowed?: number;
  readonly isWin?: boolean;
  readonly isLatest?: boolean;
}

interface Props {
  readonly columns: readonly Column[];
  readonly axis: string;
  /** Makes each column a button. */
  readonly press?: (column: number) => void;
  /** Marks laid over the columns. */
  readonly children?: ComponentChildren;
}

const FEWEST_ROWS = 7;
const TALLEST_STACK = 12;
/** More dots than this could not be told apart, and become a bar. */
const MOST_DOTS = 125;

function Dots({ column: { count, borrowed = 0 }, most }: { readonly column: Column; readonly most: number }) {
  if (most > MOST_DOTS)
    return (
      <svg viewBox="0 -1 1 1" preserveAspectRatio="none" aria-hidden="true">
        <rect x="0.15" y={-count / most} width="0.7" height={count / most} />
      </svg>
    );
  const across = most <= TALLEST_STACK ? 1 : Math.ceil(Math.sqrt(most / 5));
  const rows = Math.max(FEWEST_ROWS, Math.ceil(most / across));
  return (
    <svg viewBox={`0 ${-rows} ${across} ${rows}`} preserveAspectRatio="xMidYMax" aria-hidden="true">
      {Array.from({ length: count }, (_, i) => (
        <circle
          key={i}
          class={i < borrowed ? 'borrowed' : undefined}
          cx={(i % across) + 0.5}
          cy={-Math.floor(i / across) - 0.5}
          r="0.42"
        />
      ))}
    </svg>
  );
}

export function DotPlot({ columns, axis, press, children }: Props): JSX.Element {
  const most = Math.max(...columns.map(({ count }) => count));
  return (
    <div class="dot-plot">
      <div class="dot-columns">
        {columns.map((column, i) => {
          const marks = {
            class: `dot-column ${column.isWin ? 'win' : ''} ${column.isLatest ? 'latest' : ''}`,
            'aria-label': `${column.name}: ${number(column.count)}`,
          };
          const parts = (
            <>
              <span class="dot-count">{press && column.count > 0 && number(column.count)}</span>
              <span class="dot-stack">
                <Dots column={column} most={most} />
              </span>
              <b>{column.label}</b>
              {column.key && <kbd>{column.key}</kbd>}
            </>
          );
          return press ? (
            <button key={i} type="button" {...marks} aria-keyshortcuts={column.key} onClick={() => press(i)}>
              {parts}
            </button>
          ) : (
            <div key={i} role="img" {...marks}>
              {parts}
            </div>
          );
        })}
        {children}
      </div>
      <p>{axis}</p>
    </div>
  );
}
