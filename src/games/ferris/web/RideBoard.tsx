import './ferris.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Snapshot } from '../../../engine/controller/snapshot.ts';
import { CENTRE } from '../../../engine/table.ts';
import { type Point, svgTransform } from '../../../web/board/layout.ts';
import type { Target } from '../../../web/board/targets.ts';
import { useHost } from '../../../web/platform/host.ts';
import { Board, BoardRoom } from '../../../web/table/drawings/Board.tsx';
import { secondsOf } from '../index.ts';
import { type Cabin, cabinsOf, fallenCabin, inDanger, ranOutOfTime } from '../ride.ts';
import { Fairground, Stars } from './Fairground.tsx';
import { Burst, Gondola } from './Gondola.tsx';
import { type RideLayout, rideLayout, rows, WHEEL } from './layout.ts';
import { Unmasked } from './Portraits.tsx';
import { Parachutist } from './Rider.tsx';
import { Timer } from './Timer.tsx';

/** The cards move faster than in Clock, so that the player never waits for one. */
export const PACE = 0.6;

interface BlastProps extends Cabin {
  readonly drift: Point;
  /** False for a bang that was over before the game was resumed. */
  readonly justNow: boolean;
}

function Blast({ hour, occupied, drift, justNow }: BlastProps) {
  // A bang plays out once, whatever moves follow it.
  const [fresh] = useState(justNow);
  return (
    <g class={`blast ${fresh ? 'fresh' : ''}`} style={{ '--x': `${drift.x}px`, '--y': `${drift.y}px` }}>
      <Burst />
      {occupied && <Parachutist hour={hour} />}
    </g>
  );
}

/** Before the story's fuses are seen, as they are seen, or once the bomber has been shown. */
export type Staging = 'innocent' | 'alarmed' | 'unmasked';

interface Props {
  readonly snapshot: Snapshot;
  readonly left?: number | undefined;
  readonly paused?: boolean;
  readonly staging?: Staging | undefined;
  targets?(layout: RideLayout): readonly Target[];
}

/** The wheel at night, or its gondolas in rows. It fills its parent. */
export function RideBoard({ snapshot, left, paused, staging, targets }: Props): JSX.Element {
  const { round, table, cause, outcome } = snapshot;
  const host = useHost();
  const inRows = host.inRows.value;
  const backdrop = useMemo(() => (inRows ? <Stars /> : <Fairground />), [inRows]);
  const cabins = cabinsOf(snapshot);
  const seconds = secondsOf(round.session.options);
  const playing = outcome === 'playing';
  const endangered = playing ? cabins.filter(inDanger).map(({ hour }) => hour) : [];
  const passengers = cabins.filter(({ hour, occupied }) => occupied || hour === CENTRE).map(({ hour }) => hour);
  const close = staging === 'alarmed' || outcome === 'won' ? passengers : endangered;
  // All wear the same face, so that none gives himself away.
  const mood = outcome === 'won' ? 'glad' : close.length > 0 || !playing ? 'worried' : 'calm';

  // Without motion a fatal card would be gone before it was seen, so it stays held up.
  const fallen = host.reducedMotion.value && !ranOutOfTime(snapshot) ? fallenCabin(snapshot)?.hour : undefined;

  const under = (layout: RideLayout) => (
    <>
      {backdrop}
      {paused && (
        <rect
          class="card-stand"
          x="-50"
          y="-70"
          width="100"
          height="140"
          rx="9"
          transform={svgTransform(layout.card)}
        />
      )}
      {cabins.map((cabin) => (
        <g key={cabin.hour} transform={svgTransform(layout.gondola(cabin.hour))}>
          {endangered.includes(cabin.hour) && <rect class="alarm" x="-63" y="-82" width="126" height="164" rx="44" />}
          <Gondola {...cabin} mood={mood} armed={staging !== 'innocent'} close={close.includes(cabin.hour)} />
        </g>
      ))}
    </>
  );

  const over = (layout: RideLayout) => (
    <>
      {cabins
        .filter(({ blown }) => blown)
        .map((cabin) => (
          <g key={round.id + cabin.hour} transform={svgTransform(layout.gondola(cabin.hour))}>
            <Blast {...cabin} drift={layout.drift(cabin.hour)} justNow={cause === 'move'} />
          </g>
        ))}
      {staging === 'unmasked' && (
        <g class="bomber" transform={`${svgTransform(layout.gondola(CENTRE))} translate(0 18) scale(1.12)`}>
          <Unmasked />
        </g>
      )}
      {paused && <path class="pause-sign" d="M-16-26V26M16-26V26" transform={svgTransform(layout.card)} />}
    </>
  );

  return (
    <BoardRoom>
      {(aspect) => {
        const layout = rideLayout(inRows ? rows(aspect) : WHEEL, cabins, close, fallen);
        return (
          <Board
            table={table}
            layout={layout}
            deal={round.id}
            dealing={cause === 'deal'}
            pace={PACE}
            targets={targets?.(layout)}
            under={under(layout)}
            over={over(layout)}
          >
            {left !== undefined && <Timer frame={layout.timer} seconds={seconds} left={left} />}
          </Board>
        );
      }}
    </BoardRoom>
  );
}

export function RideReplay({ snapshot }: Pick<Props, 'snapshot'>): JSX.Element {
  return (
    <div class="board-room ferris old-ride">
      <RideBoard snapshot={snapshot} />
    </div>
  );
}
