export interface Pip {
  readonly x: number;
  readonly y: number;
  readonly size: number;
}

/** For Ace to Ten: the rows that hold a pair of pips, then those that hold one, from -1 (top) to 1. */
const ROWS: readonly (readonly [pairs: number[], singles: number[]])[] = [
  [[], [0]],
  [[], [-0.85, 0.85]],
  [[], [-1, 0, 1]],
  [[-0.85, 0.85], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  [[-1, -1 / 3, 1 / 3, 1], [0]],
  [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
];

const SIZES = [54, 30, 27, 26, 24, 21, 20, 20, 17.5, 17.5];

/** A number card's pips in reading order, measured from the middle of a 100 × 140 card. A court card has none. */
export function pipsOf(rank: number): readonly Pip[] {
  const [pairs, singles] = ROWS[rank - 1] ?? [[], []];
  const size = SIZES[rank - 1] ?? 0;
  // A single column runs between the indices; pairs must stay clear of them.
  const reach = pairs.length === 0 ? 36 : rank > 8 ? 28.5 : 25;
  return [...pairs.flatMap((row) => [-23, 23].map((x) => ({ x, row }))), ...singles.map((row) => ({ x: 0, row }))]
    .sort((a, b) => a.row - b.row || a.x - b.x)
    .map(({ x, row }) => ({ x, y: row * reach, size }));
}
