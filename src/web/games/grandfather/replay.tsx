import type { JSX } from 'preact';
import { Board, BoardRoom } from '../../table/drawings/Board.tsx';
import type { ClockBoardProps } from '../../table/drawings/ClockBoard.tsx';
import { Needs, Under } from './Drawings.tsx';
import { grandfatherLayout } from './layout.ts';

export function ReplayBoard({ table, deal, dealing }: ClockBoardProps): JSX.Element {
  return (
    <div class="board-room large-indices grandfather-board">
      <BoardRoom>
        {(aspect) => {
          const drawing = { table, layout: grandfatherLayout(table, aspect) };
          return (
            <Board
              {...drawing}
              deal={deal}
              dealing={dealing}
              under={<Under {...drawing} />}
              over={<Needs {...drawing} />}
            />
          );
        }}
      </BoardRoom>
    </div>
  );
}
