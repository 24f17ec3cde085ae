// AssemblyScript. What the twelve bottom cards of sixteen deals decide. Each is an arrow from the hour where it lies
// to its own pile, and Clock is won exactly when no arrows form a loop.
import { CARDS, LANES, ROW, zipFour } from './rows';

/** Piles count from 0 here. */
const CENTRE: i8 = 12;
/** The transposition takes two passes, and this holds the first. */
const HALFWAY = memory.data(LANES * ROW, ROW);
/** A row for each deal, with a byte for each pile. */
const ARROWS_BY_DEAL = memory.data(LANES * ROW, ROW);
/** A row for each hour, with a byte for each deal. */
const ARROWS_BY_HOUR = memory.data(<i32>CENTRE * ROW, ROW);

function pileOf(row: usize): v128 {
  return i8x16.shr_u(v128.load(row, CARDS), 2);
}

/** Transposes the cards, giving each deal a row in which byte h is where pile h points. The centre points to itself. */
function drawArrows(): void {
  for (let row: usize = 0; row < 4 * ROW; row += ROW)
    zipFour(pileOf(row), pileOf(row + 4 * ROW), pileOf(row + 8 * ROW), i8x16.splat(CENTRE), HALFWAY + 4 * row, ROW);
  for (let row: usize = 0; row < 4 * ROW; row += ROW) {
    const a = v128.load(row, HALFWAY);
    const b = v128.load(row, HALFWAY + 4 * ROW);
    const c = v128.load(row, HALFWAY + 8 * ROW);
    const d = v128.load(row, HALFWAY + 12 * ROW);
    zipFour(a, b, c, d, ARROWS_BY_DEAL + 4 * row, ROW);
  }
}

/** Makes every arrow reach twice as far. */
function double(arrows: v128): v128 {
  return i8x16.swizzle(arrows, arrows);
}

/** How many of the first `deals` have no loop. Sixteen steps take every hour to the centre, if anything does. */
export function countLoopless(deals: i32): i32 {
  drawArrows();
  let loopless = 0;
  for (let row = 0; row < deals * ROW; row += ROW) {
    const ends = double(double(double(double(v128.load(row, ARROWS_BY_DEAL)))));
    loopless += i32(!v128.any_true(v128.xor(ends, i8x16.splat(CENTRE))));
  }
  return loopless;
}

/** Each deal's loops. Hours are bypassed one by one, so that a loop shrinks to an hour that points to itself. */
export function countLoops(): v128 {
  for (let row = 0; row < <i32>CENTRE * ROW; row += ROW) v128.store(row, pileOf(row), ARROWS_BY_HOUR);
  let loops = i8x16.splat(0);
  for (let pile: i32 = CENTRE - 1; pile >= 0; pile--) {
    const here = i8x16.splat(<i8>pile);
    const onward = v128.load(pile * ROW, ARROWS_BY_HOUR);
    // A true comparison is −1, so subtracting it counts.
    loops = i8x16.sub(loops, i8x16.eq(onward, here));
    for (let row = 0; row < pile * ROW; row += ROW) {
      const arrow = v128.load(row, ARROWS_BY_HOUR);
      v128.store(row, v128.bitselect(onward, arrow, i8x16.eq(arrow, here)), ARROWS_BY_HOUR);
    }
  }
  return loops;
}
