// The hours that lead to a King, and one loop.
import type { JSX } from 'preact';
import { at } from '../../../cards/card.ts';
import type { Snapshot } from '../../../engine/controller/snapshot.ts';
import { polar, svgTransform, within } from '../../../web/board/layout.ts';
import type { PileLayout } from '../../../web/board/piles.ts';
import { useHost } from '../../../web/platform/host.ts';
import { Arrows } from '../../../web/table/drawings/Arrows.tsx';
import type { Loop } from '../../clock/loops.ts';
import { Arrow } from '../../clock/web/gold/Arrow.tsx';
import { goldDelay, HOUR_RADIUS, Hour } from '../../clock/web/gold/Hour.tsx';
import { arrowsOn, goldOn } from '../hints.ts';

/** Clock's numerals lie this much nearer the middle than the gold drawings expect. */
const SHRINK = 138 / HOUR_RADIUS;

/** The hours that an exchange has just turned gold. */
export function cascadeAt({ cause, before, table }: Snapshot): number[] {
  return cause === 'move' ? goldOn(table).filter((hour) => !goldOn(before).includes(hour)) : [];
}

export function Gold({
  snapshot,
  layout,
  loop = [],
}: {
  snapshot: Snapshot;
  layout: PileLayout;
  loop?: Loop;
}): JSX.Element {
  const inRows = useHost().inRows.value;
  const cascade = cascadeAt(snapshot);
  const place = (hour: number) =>
    inRows
      ? within(layout.frame(hour), 38, -92, 0.55)
      : { ...polar(hour, HOUR_RADIUS * SHRINK), angle: 0, scale: 0.84 };
  return (
    <>
      {goldOn(snapshot.table).map((hour) => (
        <g key={hour} class="peek-hour" transform={svgTransform(place(hour))}>
          <Hour hour={hour} at={{ x: 0, y: 0 }} gold delay={goldDelay(cascade, hour)} />
        </g>
      ))}
      {inRows ? (
        <Arrows layout={layout} arrows={arrowsOn(snapshot.table)} loops={[loop]} loopsOnly />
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
