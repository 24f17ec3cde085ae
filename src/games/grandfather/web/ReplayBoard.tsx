import type { JSX } from 'preact';
import type { Snapshot } from '../../../engine/controller/snapshot.ts';
import { Board, BoardRoom } from '../../../web/table/drawings/Board.tsx';
import { Needs, Under } from './Drawings.tsx';
import { grandfatherLayout } from './layout.ts';

export function ReplayBoard({ snapshot: { table, round } }: { readonly snapshot: Snapshot }): JSX.Element {
  return (
    <div class="board-room large-indices grandfather-board">
      <BoardRoom>
        {(aspect) => {
          const drawing = { table, layout: grandfatherLayout(table, aspect) };
          return (
            <Board
              {...drawing}
              deal={round.id}
              dealing={false}
              under={<Under {...drawing} />}
              over={<Needs {...drawing} />}
            />
          );
        }}
      </BoardRoom>
    </div>
  );
}
