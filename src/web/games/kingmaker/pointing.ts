import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

const hourOf = ({ target }: Event) => Number((target as HTMLElement).dataset?.target) || undefined;

/**
 * The hour that a mouse is over, or that the keyboard has been steered to, and handlers for the element round the board.
 * A right click or a long press calls `mark`.
 */
export function usePointing(mark: (hour: number) => void): [number | undefined, JSX.IntrinsicElements['div']] {
  const [pointed, point] = useState<number>();
  const marked = useRef(false);
  return [
    pointed,
    {
      onPointerOver: (event) => event.pointerType === 'mouse' && point(hourOf(event)),
      onPointerLeave: () => point(undefined),
      onFocusIn: (event) => (event.target as Element).matches(':focus-visible') && point(hourOf(event)),
      onFocusOut: () => point(undefined),
      onPointerDown: () => (marked.current = false),
      onContextMenu(event) {
        const hour = hourOf(event);
        if (!hour) return;
        event.preventDefault();
        marked.current = true;
        mark(hour);
      },
      // Some browsers follow a long press or a Control-click with a click, which would crown the hour.
      onClickCapture: (event) => marked.current && event.detail > 0 && event.stopPropagation(),
    },
  ];
}
