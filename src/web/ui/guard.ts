import { useLayoutEffect, useMemo, useReducer, useRef } from 'preact/hooks';
import { Guard } from '../../engine/controller/guard.ts';
import { REAL_TIMERS } from '../../engine/controller/timers.ts';
import { useHost } from '../platform/host.ts';

/**
 * The guard of one control, for a change that comes from the game: it turns away keys too, and the control can show
 * that it is waiting. It is raised whenever `meaning` changes, and from the start if `raised`. With no meaning the
 * control is harmless, as turning a card is, and every press goes through.
 */
export function useGuard(meaning: string | undefined, { raised }: { readonly raised?: true } = {}): Guard {
  const { keyboard } = useHost();
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const guard = useMemo(() => new Guard(REAL_TIMERS, redraw), []);
  const last = useRef(raised ? undefined : meaning);
  if (meaning !== last.current) {
    last.current = meaning;
    if (meaning === undefined) {
      guard.lower();
    } else {
      guard.raise();
      keyboard.stopRepeating();
    }
  }
  useLayoutEffect(() => () => guard.lower(), []);
  return guard;
}
