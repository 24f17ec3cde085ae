import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CENTRE, type Table } from '../../../engine/table.ts';
import { dialFace, Dial as Marks, numeral, numeralLook } from '../../board/dial.ts';
import type { PileLayout } from '../../board/piles.ts';
import { drawn } from './CardFace.tsx';

export { CROWN } from '../../board/dial.ts';

/** The brass case and the ivory face with its minute marks. */
export function DialFace({ rim }: { readonly rim?: number }): JSX.Element {
  return <g {...drawn(dialFace(rim))} />;
}

interface NumeralProps {
  readonly hour: number;
  readonly placed: number;
  readonly suits: number;
  readonly wanted: boolean;
}

/** An hour's number, in a ring that fills as its cards come home. */
export function Numeral({ hour, placed, suits, wanted }: NumeralProps): JSX.Element {
  return <g class={numeralLook(placed === suits, wanted)} {...drawn(numeral(hour, placed, suits))} />;
}

interface Props {
  readonly table: Table;
  readonly layout: PileLayout;
  /** The hour that the card in play goes to. */
  readonly wanted: number | undefined;
  readonly inRows?: boolean;
}

/** Everything that lies under the cards, round the clock or in rows. */
export function Dial({ table, layout, wanted, inRows = false }: Props): JSX.Element {
  const group = useRef<SVGGElement>(null);
  const marks = useRef<Marks>(undefined);
  useLayoutEffect(() => {
    if (group.current) marks.current ??= new Marks(group.current);
    marks.current?.show(table, layout, inRows, wanted);
  });
  return <g ref={group} />;
}

const POINTER = drawn(
  '<svg viewBox="-110 -110 220 220" aria-hidden="true"><path d="M0-110L11-84 3-76 4.5 0H-4.5L-3-76-11-84Z"/><circle r="9"/></svg>',
);

/** The clock's hand. It sweeps the short way to each hour, and stays there while there is none to show. */
export function Hand({
  hour,
  striking,
}: {
  readonly hour: number | undefined;
  readonly striking: boolean;
}): JSX.Element {
  const angle = useRef(0);
  const aim = striking ? 12 : hour;
  if (aim && aim !== CENTRE) angle.current = aim * 30 + 360 * Math.round((angle.current - aim * 30) / 360);
  return (
    <div
      class={`hand ${aim && aim !== CENTRE ? '' : 'resting'} ${striking ? 'striking' : ''}`}
      style={{ transform: `rotate(${angle.current}deg)` }}
      {...POINTER}
    />
  );
}
