// The hours that lead to a King, and one loop, drawn as Kingmaker draws them.
import type { JSX } from 'preact';
import { arrowsOf, type Loop } from '../../../analysis/loops.ts';
import { at } from '../../../cards/card.ts';
import { goldHours } from '../../../games/gold.ts';
import { CENTRE, type Table } from '../../../games/table.ts';
import type { Moment } from '../../../session/controller/moment.ts';
import { polar, svgTransform, within } from '../../board/layout.ts';
import type { PileLayout } from '../../board/piles.ts';
import { useHost } from '../../platform/host.ts';
import { Arrows } from '../../table/drawings/Arrows.tsx';
import { Arrow } from '../kingmaker/Arrow.tsx';
import { Hour } from '../kingmaker/Drawings.tsx';
import { goldDelay, HOUR_RADIUS } from '../kingmaker/layout.ts';

/** Clock's numerals lie this much nearer the middle than Kingmaker's. */
const SHRINK = 138 / HOUR_RADIUS;

const arrowsOn = ({ piles }: Table) => arrowsOf(piles.flatMap((pile) => pile.waiting[0]?.face ?? []));

/** Those nearest to a King come first. */
export function goldOn(table: Table): number[] {
  const arrows = arrowsOn(table);
  const steps = (hour: number): number => (hour === CENTRE ? 0 : 1 + steps(at(arrows, hour - 1)));
  const waits = arrows.map((pile) => [pile]);
  return goldHours(waits, []).sort((a, b) => steps(a) - steps(b));
}

/** The hours that an exchange has just turned gold. */
export function cascadeAt({ cause, before, table }: Moment): number[] {
  return cause === 'move' ? goldOn(table).filter((hour) => !goldOn(before).includes(hour)) : [];
}

export function Gold({ moment, layout, loop = [] }: { moment: Moment; layout: PileLayout; loop?: Loop }): JSX.Element {
  const inRows = useHost().inRows.value;
  const cascade = cascadeAt(moment);
  const place = (hour: number) =>
    inRows
      ? within(layout.frame(hour), 38, -92, 0.55)
      : { ...polar(hour, HOUR_RADIUS * SHRINK), angle: 0, scale: 0.84 };
  return (
    <>
      {goldOn(moment.table).map((hour) => (
        <g key={hour} class="peek-hour" transform={svgTransform(place(hour))}>
          <Hour hour={hour} at={{ x: 0, y: 0 }} gold delay={goldDelay(cascade, hour)} />
        </g>
      ))}
      {inRows ? (
        <Arrows layout={layout} arrows={arrowsOn(moment.table)} loops={[loop]} loopsOnly />
      ) : (
        <g transform={`scale(${SHRINK})`}>
          {loop.map((from, i) => (
            <Arrow
              key={from}
              from={from}
              to={at(loop, (i + 1) % loop.length)}
              look="loop-0"
              clear={88}
              delay={i * 0.12}
            />
          ))}
        </g>
      )}
    </>
  );
}
