import { useLayoutEffect, useMemo, useReducer, useRef } from 'preact/hooks';
import { Guard } from '../../session/controller/guard.ts';
import { REAL_TIMERS } from '../../session/controller/timers.ts';

/**
 * The guard of one control, raised whenever its `meaning` changes. With no meaning the control is harmless, as
 * turning a card is, and every press goes through.
 */
export function useGuard(meaning: string | undefined): Guard {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const guard = useMemo(() => new Guard(REAL_TIMERS, redraw), []);
  const last = useRef(meaning);
  if (meaning !== last.current) {
    last.current = meaning;
    if (meaning === undefined) guard.lower();
    else guard.raise();
  }
  useLayoutEffect(() => () => guard.lower(), []);
  return guard;
}

/** A click handler that stops the taps which the guard turns away. A click from the keyboard has no `detail`. */
export function turnAwayTaps(guard: Guard): (event: MouseEvent) => void {
  return (event) => {
    if (event.detail === 0 || guard.admits()) return;
    event.preventDefault();
    event.stopPropagation();
  };
}
