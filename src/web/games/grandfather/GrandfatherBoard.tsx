import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { columnName, columnsOf } from '../../../analysis/solver/columns.ts';
import { runFrom } from '../../../analysis/solver/runs.ts';
import type { Card } from '../../../cards/card.ts';
import type { Spot } from '../../../games/changes.ts';
import type { Move } from '../../../games/game.ts';
import { parseGrandfatherMove } from '../../../games/grandfather.ts';
import { hourName, isHour, pileNumber, type Table } from '../../../games/table.ts';
import { useHost, useKeys } from '../../platform/host.ts';
import { Board, BoardRoom } from '../../table/drawings/Board.tsx';
import { Hand } from '../../table/drawings/Dial.tsx';
import { HintArrow, Needs, Under } from './Drawings.tsx';
import { grandfatherLayout } from './layout.ts';
import type { Pickup } from './pickup.ts';
import { keysAfterArrow, pileTargets } from './targets.ts';

interface Props {
  readonly table: Table;
  readonly pickup: Pickup;
  readonly hint: Move | undefined;
  /** The hour that last took a card. */
  readonly latest: number;
  readonly won: boolean;
  /** These three are as for `Board`. */
  readonly deal: string;
  readonly dealing: boolean;
  readonly pace: number;
}

export function GrandfatherBoard({ table, pickup, hint, latest, won, ...motion }: Props): JSX.Element {
  const { text } = useHost();
  const room = useRef<HTMLDivElement>(null);
  const lastColumn = useRef<string>(columnName(0));
  const home = pickup.targets.find(isHour);
  const wanted = home && pileNumber(home);
  const marked = pickup.held
    ? runFrom(table, pickup.held)
    : [pickup.sought ?? (hint && parseGrandfatherMove(hint).card)];
  const look = ({ face, pile }: Spot) =>
    won ? { look: 'struck', beat: pileNumber(pile) } : { look: marked?.includes(face as Card) ? 'marked' : '' };
  const target = (key: string) => room.current?.querySelector<HTMLElement>(`[data-target="${key}"]`);

  function onArrow(event: KeyboardEvent) {
    const key = (event.target as HTMLElement).dataset.target;
    if (!key || !event.key.startsWith('Arrow') || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (key.startsWith('c')) lastColumn.current = key.slice(0, 2);
    const keys = keysAfterArrow(key, event.key, hourName(wanted ?? latest), lastColumn.current);
    keys.map(target).find(Boolean)?.focus();
  }

  const columnKeys = columnsOf(table).map((cards, column) => {
    const press = () => {
      // Off the table the focus stays where it is, so that Space still presses the main button.
      if (room.current?.matches(':focus-within')) target(columnName(column))?.focus();
      pickup.press(columnName(column), cards.at(-1));
    };
    return [String(column + 1), press];
  });
  useKeys(Object.fromEntries(columnKeys));

  return (
    <div class="board-room large-indices grandfather-board" ref={room} onKeyDownCapture={onArrow}>
      <BoardRoom>
        {(aspect) => {
          const layout = grandfatherLayout(table, aspect);
          const { x, y, scale } = layout.dial;
          return (
            <Board
              {...motion}
              table={table}
              layout={{ ...layout, pose: (spot) => ({ ...layout.pose(spot), ...look(spot) }) }}
              targets={pileTargets(table, layout, pickup, text.value)}
              under={<Under table={table} layout={layout} wanted={wanted} />}
              over={
                <>
                  <Needs table={table} layout={layout} />
                  {hint && <HintArrow table={table} layout={layout} move={hint} />}
                </>
              }
            >
              <div
                class={`dial-middle ${layout.cleared ? 'cleared' : ''}`}
                style={{ '--x': x, '--y': y, '--scale': scale * (layout.squat ? 0.42 : layout.cleared ? 1 : 0.74) }}
              >
                <Hand hour={wanted ?? latest} striking={won} />
              </div>
            </Board>
          );
        }}
      </BoardRoom>
    </div>
  );
}
