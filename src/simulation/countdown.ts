/** Tells the seconds left in a run of so many games. It goes by the recent pace, since a run starts slowly. */
export function countdown(games: number): (done: number, seconds: number) => number {
  let earlier = { done: 0, seconds: 0 };
  let later = earlier;
  return (done, seconds) => {
    if (done > later.done && seconds > 1.3 * later.seconds) [earlier, later] = [later, { done, seconds }];
    return ((games - done) * (seconds - earlier.seconds)) / (done - earlier.done);
  };
}
