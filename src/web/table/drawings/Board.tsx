import { type ComponentChildren, createPortal, type JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Board as CardBoard, type View } from '../../board/board.ts';
import { useHost } from '../../platform/host.ts';

export interface BoardProps extends View {
  /** SVG in table units, under the cards and over them. */
  readonly under?: ComponentChildren;
  readonly over?: ComponentChildren;
  /** Elements among the cards, such as the clock's hand. In their styles, `--unit` is one table unit. */
  readonly children?: ComponentChildren;
}

/** The board as a component. It is shown as part of the render, so cards and words change in the same frame. */
export function Board({ under, over, children, ...view }: BoardProps): JSX.Element {
  const { text, reducedMotion } = useHost();
  const element = useRef<HTMLElement>(null);
  const [board] = useState(() => new CardBoard());
  const still = reducedMotion.value;
  useLayoutEffect(() => {
    if (element.current) board.mount(element.current);
    return () => board.destroy();
  }, []);
  useLayoutEffect(() => board.show(still ? { ...view, pace: 0 } : view));
  return (
    <section class="board" ref={element} data-round={view.deal} aria-label={text.value.shell.table}>
      {createPortal(under, board.under)}
      {createPortal(children, board.among)}
      {createPortal(over, board.over)}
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
