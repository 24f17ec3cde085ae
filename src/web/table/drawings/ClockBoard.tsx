import type { ComponentChildren, JSX } from 'preact';
import { pileNumber } from '../../../games/table.ts';
import { tally } from '../../../games/tally.ts';
import { type Arrangement, dialLayout, type PileLayout, rowsLayout, stacked } from '../../board/piles.ts';
import { useHost } from '../../platform/host.ts';
import { Board, type BoardProps, BoardRoom } from './Board.tsx';
import { Dial, Hand } from './Dial.tsx';
import type { Target } from './Targets.tsx';

export interface ClockBoardProps extends Pick<BoardProps, 'table' | 'deal' | 'dealing' | 'pace' | 'waiting'> {
  /** The hour that the hand points at. */
  readonly wanted?: number | undefined;
  readonly arrange?: Arrangement;
  /** The size of the centre pile on the dial, if not the usual. */
  readonly centreScale?: number;
  /** Round the clock, whatever the player's layout. */
  readonly round?: boolean;
  readonly targets?: ((layout: PileLayout) => readonly Target[]) | undefined;
  readonly over?: ((layout: PileLayout) => ComponentChildren) | undefined;
}

/** When every card is home, each hour is struck in turn. */
const struck: Arrangement = (frame, spot, pile, suits) => ({
  ...stacked(frame, spot, pile, suits),
  look: 'struck',
  beat: pileNumber(spot.pile),
});

/** The board of a Clock-like game, round the dial or in rows. It fills its parent. */
export function ClockBoard({
  table,
  wanted,
  arrange,
  centreScale,
  round,
  targets,
  over,
  ...motion
}: ClockBoardProps): JSX.Element {
  const { kings, suits, waiting } = tally(table);
  const inRows = useHost().inRows.value && !round;
  const won = waiting === 0 && !table.inPlay;
  const lie = arrange ?? (won ? struck : stacked);
  const tension = arrange || !table.inPlay || kings === 0 ? '' : (['last', 'near'][suits - kings - 1] ?? '');
  return (
    <BoardRoom>
      {(aspect) => {
        const layout = inRows ? rowsLayout(table, aspect, lie) : dialLayout(table, lie, centreScale);
        return (
          <Board
            {...motion}
            table={table}
            layout={layout}
            targets={targets?.(layout)}
            under={<Dial inRows={inRows} table={table} layout={layout} wanted={wanted} />}
            over={over?.(layout)}
          >
            {!inRows && <div class={`tension ${tension}`} />}
            {!inRows && !arrange && <Hand hour={wanted} striking={won} />}
          </Board>
        );
      }}
    </BoardRoom>
  );
}
