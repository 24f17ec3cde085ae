import '../../board/board.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useReducer, useRef, useState } from 'preact/hooks';
import type { Card } from '../../../cards/card.ts';
import { spotsOf } from '../../../games/changes.ts';
import type { Table } from '../../../games/table.ts';
import { fetchCourtFigures } from '../../board/courts.ts';
import { CARD_WIDTH, type Layout, type Pose } from '../../board/layout.ts';
import { Motion } from '../../board/motion.ts';
import { useHost } from '../../platform/host.ts';
import { CardBack, CardFace } from './CardFace.tsx';
import { memo } from './memo.ts';
import { type Target, Targets } from './Targets.tsx';

export interface BoardProps {
  readonly table: Table;
  readonly layout: Layout;
  /** When this changes, the cards are dealt afresh. */
  readonly deal: string;
  /** False shows a new deal in place, as for a game that is resumed. */
  readonly dealing?: boolean;
  /** Scales every duration; 0 for no motion. */
  readonly pace?: number;
  readonly targets?: readonly Target[];
  /** SVG in table units, under the cards and over them. */
  readonly under?: ComponentChildren;
  readonly over?: ComponentChildren;
  /** Elements among the cards, such as the clock's hand. In their styles, `--unit` is one table unit. */
  readonly children?: ComponentChildren;
}

const Face = memo(CardFace);

const TableCard = memo(({ face, look, beat }: { readonly face: Card | undefined } & Pick<Pose, 'look' | 'beat'>) => (
  <div class={`card ${face ? 'up' : ''} ${look ?? ''}`} style={{ '--beat': beat }}>
    <CardBack />
    {face && <Face card={face} />}
  </div>
));

/** Shows a table, and animates from one table to the next. It knows no rules. */
export function Board({
  table,
  layout,
  deal,
  dealing = true,
  pace = 1,
  targets,
  under,
  over,
  children,
}: BoardProps): JSX.Element {
  const { text, reducedMotion } = useHost();
  const cards = useRef<HTMLDivElement>(null);
  const motion = useRef<Motion>(undefined);
  const shown = useRef<{ deal?: string; size?: string }>({});
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const posed = spotsOf(table).map((spot) => ({ spot, pose: layout.pose(spot) }));
  const { width, height } = layout;
  const speed = reducedMotion.value ? 0 : pace;

  useEffect(() => {
    const timer = setTimeout(fetchCourtFigures, 300);
    return () => clearTimeout(timer);
  }, []);

  useLayoutEffect(() => {
    if (!cards.current) return;
    motion.current ??= new Motion(cards.current.children as HTMLCollectionOf<HTMLElement>);
    const size = `${width} ${height}`;
    if (shown.current.deal !== deal) motion.current.deal(posed, layout.stock, dealing ? speed : 0);
    else motion.current.show(posed, shown.current.size === size ? speed : 0);
    shown.current = { deal, size };
  });

  const viewBox = `${-width / 2} ${-height / 2} ${width} ${height}`;
  return (
    <section
      class="board"
      data-round={deal}
      aria-label={text.value.shell.table}
      style={{ '--width': width, '--height': height, '--card-width': CARD_WIDTH, '--pace': speed }}
    >
      <div class="surface">
        <svg class="layer" viewBox={viewBox} aria-hidden="true">
          {under}
        </svg>
        <div class="cards" ref={cards} aria-hidden="true">
          {posed.map(({ spot, pose }, id) => (
            <TableCard key={id} face={spot.face} look={pose.look} beat={pose.beat} />
          ))}
        </div>
        {children}
        {over && (
          <svg class="layer over" viewBox={viewBox} aria-hidden="true">
            {over}
          </svg>
        )}
        {targets && (
          <Targets
            targets={targets}
            layout={layout}
            lift={(ids) => motion.current?.lift(ids) ?? (() => {})}
            letGo={() => {
              motion.current?.letGo();
              redraw();
            }}
          />
        )}
      </div>
    </section>
  );
}

/** The room that a board fills. It tells its child the room's shape (width ÷ height), for layouts that adapt. */
export function BoardRoom({ children }: { children(aspect: number): ComponentChildren }): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const [aspect, setAspect] = useState<number>();
  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return;
    const measure = () => setAspect(element.clientWidth / element.clientHeight || 1);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return (
    <div class="board-room" ref={room}>
      {aspect && children(aspect)}
    </div>
  );
}
