import type { JSX, RefObject } from 'preact';
import { useRef } from 'preact/hooks';
import type { Card } from '../../../cards/card.ts';
import type { Spot } from '../../../engine/changes.ts';
import type { Move } from '../../../engine/rules.ts';
import { hourName, isHour, pileNumber, type Table } from '../../../engine/table.ts';
import { useHost } from '../../../web/platform/host.ts';
import { Board, BoardRoom } from '../../../web/table/drawings/Board.tsx';
import { Hand } from '../../../web/table/drawings/Dial.tsx';
import type { Pickup } from '../presenter.ts';
import { parseGrandfatherMove } from '../rules.ts';
import { columnName } from '../solver/columns.ts';
import { runFrom } from '../solver/runs.ts';
import { HintArrow, Needs, Under } from './Drawings.tsx';
import { grandfatherLayout } from './layout.ts';
import { keysAfterArrow, pileTargets } from './targets.ts';

interface Props {
  /** Given the element round the board. */
  readonly room: RefObject<HTMLDivElement | null>;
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

export function GrandfatherBoard({ room, table, pickup, hint, latest, won, ...motion }: Props): JSX.Element {
  const { text } = useHost();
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
