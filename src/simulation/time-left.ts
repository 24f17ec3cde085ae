/** The pace is measured over at least this many seconds. */
const SHORTEST_SPAN = 0.25;

/**
 * Tells the seconds left in a run of so many games, from the games done after so many seconds. It goes by the recent
 * pace. Threads take a moment to start and their first shards are tiny, so at first it cannot tell.
 */
export function timeLeft(games: number): (done: number, seconds: number) => number | undefined {
  const marks: { done: number; seconds: number }[] = [];
  return (done, seconds) => {
    const last = marks.at(-1);
    const isDue = !last || seconds >= Math.max(last.seconds + SHORTEST_SPAN, 1.3 * last.seconds);
    if (isDue && done > (last?.done ?? 0)) marks.push({ done, seconds });
    const earlier = marks.length > 2 ? marks.at(-2) : undefined;
    return earlier && ((games - done) * (seconds - earlier.seconds)) / (done - earlier.done);
  };
}
