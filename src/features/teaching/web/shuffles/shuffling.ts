import { useMemo } from 'preact/hooks';
import type { HandShuffle, Method } from '../../../../cards/hand-shuffle.ts';
import { experimentOf } from '../../../../simulation/experiment.ts';
import { usePlayed } from '../threads.ts';

/** A way to shuffle, and the order that the pack starts in. */
export type Shuffling = Omit<HandShuffle, 'times'>;

/** The numbers of shuffles on the chart. Overhand shuffles mix so slowly that theirs leap. */
export const TIMES: Readonly<Record<Method, readonly number[]>> = {
  riffle: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  overhand: [0, 1, 2, 3, 4, 5, 6, 7, 10, 15, 25, 50, 100],
};

/** Enough to put each bar within half a percentage point. */
export const GAMES_A_BAR = 40_000;

/** The wins after each number of shuffles, as far as they are known yet. */
export function useShuffledWins({ method, pack }: Shuffling): {
  readonly wins: readonly number[];
  readonly failed: boolean;
} {
  const experiments = useMemo(
    () =>
      TIMES[method].map((times) =>
        experimentOf({ games: GAMES_A_BAR, shuffle: `${method}:${times}`, pack, winsOnly: true }),
      ),
    [method, pack],
  );
  const { totals, failed } = usePlayed(experiments);
  return { wins: totals.map(({ wins }) => wins), failed };
}
