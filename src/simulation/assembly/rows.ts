// AssemblyScript. Memory is laid out in rows of one vector, most of which hold a byte for each of sixteen deals.
// A 32-bit word for each deal takes four rows. `memory.data(size, alignment)` reserves bytes when compiling, and a last
// argument such as `CARDS` in `v128.load(row, CARDS)` is a constant added to the address.

export const PACK = 52;
/** Deals played side by side. */
export const LANES = 16;
/** Bytes in a row. */
export const ROW = 16;
/** Row k holds card k of each deal: first as a draw, then as a place in the pack, which is 4 × (rank − 1) + suit. */
export const CARDS = memory.data(PACK * ROW, ROW);

function zipLow(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
}

function zipHigh(a: v128, b: v128): v128 {
  return i8x16.shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

/** Interleaves four rows byte by byte (a0 b0 c0 d0 a1 …), and stores the four rows that result `stride` bytes apart. */
export function zipFour(a: v128, b: v128, c: v128, d: v128, to: usize, stride: usize): void {
  const lowAC = zipLow(a, c);
  const lowBD = zipLow(b, d);
  const highAC = zipHigh(a, c);
  const highBD = zipHigh(b, d);
  v128.store(to, zipLow(lowAC, lowBD));
  v128.store(to + stride, zipHigh(lowAC, lowBD));
  v128.store(to + 2 * stride, zipLow(highAC, highBD));
  v128.store(to + 3 * stride, zipHigh(highAC, highBD));
}
