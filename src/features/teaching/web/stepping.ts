import { useSignal } from '@preact/signals';
import { useEffect, useMemo } from 'preact/hooks';

/** A place in something that is shown a step at a time, from 0 to `last`. */
export interface Stepping {
  readonly last: number;
  readonly at: number;
  /** Where it is running to, or else where it is. */
  readonly goal: number;
  jumpTo(place: number): void;
  runTo(place: number): void;
}

/** `pace` is the milliseconds a step takes in a run. */
export function useStepping(last: number, first: number, pace: number): Stepping {
  const state = useSignal({ at: first, goal: first });
  const stepping = useMemo((): Stepping => {
    const within = (place: number) => Math.max(0, Math.min(last, place));
    return {
      last,
      get at() {
        return within(state.value.at);
      },
      get goal() {
        return within(state.value.goal);
      },
      jumpTo(place) {
        state.value = { at: within(place), goal: within(place) };
      },
      runTo(place) {
        state.value = { at: Math.min(within(place), stepping.at + 1), goal: within(place) };
      },
    };
  }, [last]);
  const drawn = state.value;
  useEffect(() => {
    if (stepping.at >= stepping.goal) return;
    const timer = setTimeout(() => drawn === state.peek() && stepping.runTo(drawn.goal), pace);
    return () => clearTimeout(timer);
  }, [drawn]);
  return stepping;
}
