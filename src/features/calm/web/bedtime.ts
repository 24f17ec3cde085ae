// The time of day, and the sleep timer. Both go by the wall clock, which runs on while a device is suspended.
import { useLayoutEffect, useMemo, useReducer } from 'preact/hooks';
import { host } from '../../../web/page/host.ts';
import { oneOf, type Preference } from '../../../web/platform/settings.ts';

const MINUTE = 60_000;

/** In minutes; 0 is no timer. */
export const SLEEP_CHOICES: readonly [number, ...number[]] = [0, 15, 30, 60];
export const SLEEP_MINUTES: Preference<number> = oneOf('sleepMinutes', SLEEP_CHOICES);

/** The timer starts afresh whenever `minutes` changes. `minutesLeft` is rounded up, and is nothing without a timer. */
export function useBedtime(minutes: number): { readonly now: Date; readonly minutesLeft: number | undefined } {
  const [ticks, tick] = useReducer<number, void>((count) => count + 1, 0);
  const bedtime = useMemo(() => (minutes ? Date.now() + minutes * MINUTE : undefined), [minutes]);
  const now = new Date();
  const left = bedtime && Math.max(0, bedtime - now.getTime());

  useLayoutEffect(() => {
    const timer = setTimeout(
      tick,
      Math.min(MINUTE - (now.getTime() % MINUTE), left ? left % MINUTE || MINUTE : MINUTE),
    );
    return () => clearTimeout(timer);
  }, [ticks, bedtime, host.watched.value]);

  return { now, minutesLeft: left && Math.ceil(left / MINUTE) };
}
