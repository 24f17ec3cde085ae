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
