import type { ComponentChildren, JSX } from 'preact';
import { countsOf } from '../../../engine/counts.ts';
import { CENTRE, pileNumber } from '../../../engine/table.ts';
import { CARD_WIDTH, svgTransform } from '../../board/layout.ts';
import {
  type Arrangement,
  dialLayout,
  type PileLayout,
  rowsLayout,
  stacked,
  throneFrame,
  withCardHolder,
} from '../../board/piles.ts';
import type { Target } from '../../board/targets.ts';
import { useHost } from '../../platform/host.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Board, type BoardProps, BoardRoom } from './Board.tsx';
import { CHOSEN_FACE, NO_FACE } from './chosen-face.ts';
import { CROWN, Dial, Hand } from './Dial.tsx';

// Without its picture the clock is still whole, so a failure to fetch it goes unsaid.
const FaceCase = lazy(
  () => import('./FaceCase.tsx').then((file) => file.FaceCase),
  () => null,
);

/** A place from the middle of the board's room, and a card's width there, in heights of that room. */
export interface Holder {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

export interface ClockBoardProps
  extends Pick<BoardProps, 'table' | 'deal' | 'dealing' | 'pace' | 'waiting' | 'children'> {
  /** The hour that the hand points at. */
  readonly wanted?: number | undefined;
  readonly arrange?: Arrangement;
  /** The size of the centre pile on the dial, if not the usual. */
  readonly centreScale?: number;
  /** Round the clock, whatever the player's layout. */
  readonly round?: boolean;
  /** Where to hold up the card in play, or with `kingsAside` the Kings, which leaves the dial clear. */
  readonly holder?: Holder | undefined;
  readonly kingsAside?: boolean;
  readonly targets?: ((layout: PileLayout) => readonly Target[]) | undefined;
  readonly over?: ((layout: PileLayout) => ComponentChildren) | undefined;
}

/** At the end the finished hours are struck, one after another: quickly if it is all twelve. */
function striking(finished: readonly number[]): Arrangement {
  return (frame, spot, pile, suits) => {
    const stroke = finished.indexOf(pileNumber(spot.pile));
    const beat = finished.length === CENTRE - 1 ? stroke + 1 : 1.2 + stroke * 2.5;
    return { ...stacked(frame, spot, pile, suits), ...(stroke >= 0 && { look: 'struck', beat }) };
  };
}

/** The board of a Clock-like game, round the dial or in rows. It fills its parent. */
export function ClockBoard({
  table,
  wanted,
  arrange,
  centreScale,
  round,
  targets,
  over,
  holder,
  kingsAside = false,
  children,
  ...motion
}: ClockBoardProps): JSX.Element {
  const { kings, suits, waiting, finished } = countsOf(table);
  const host = useHost();
  const inRows = host.inRows.value && !round;
  const face = host.settings(CHOSEN_FACE).value;
  const won = waiting === 0 && !table.inPlay;
  const ended = kings === suits;
  const lie = arrange ?? (ended ? striking(finished) : stacked);
  return (
    <BoardRoom>
      {(aspect) => {
        const plain = inRows ? rowsLayout(table, aspect, lie) : dialLayout(table, lie, centreScale);
        const units = Math.max(plain.height, plain.width / aspect);
        const frame = holder && {
          x: holder.x * units,
          y: holder.y * units,
          angle: 0,
          scale: (holder.width * units) / CARD_WIDTH,
        };
        const layout = frame ? withCardHolder(plain, frame, kingsAside) : plain;
        return (
          <Board
            {...motion}
            table={table}
            layout={layout}
            targets={targets?.(layout)}
            under={
              <>
                {!inRows && !arrange && face !== NO_FACE && <FaceCase hours={face} />}
                <Dial inRows={inRows} table={table} layout={layout} wanted={wanted} />
                {!inRows && kings > 0 && !ended && (
                  <path class="throne" d={CROWN} transform={svgTransform({ ...throneFrame(kings), scale: 1.6 })} />
                )}
              </>
            }
            over={over?.(layout)}
          >
            {!inRows && !arrange && <Hand hour={ended ? finished.length || 12 : wanted} striking={won} />}
            {children}
          </Board>
        );
      }}
    </BoardRoom>
  );
}
