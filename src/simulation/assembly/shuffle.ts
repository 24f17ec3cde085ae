// AssemblyScript. The shuffle of src/cards/shuffle.ts, for sixteen consecutive deals side by side.
// That file explains the constants, and is the one to read first.
import { CARDS, PACK, ROW } from './rows';

const GOLDEN: u32 = 0x9e3779b9;
const BITS = 26;
const MASK = (1 << BITS) - 1;

/** Each deal's generator: a counter that steps on, and a key that stays. A word a deal. */
export const COUNTERS = memory.data(4 * ROW, ROW);
export const KEYS = memory.data(4 * ROW, ROW);
/** By cards left: how many fractions the next three draws reject. */
const REJECTED = memory.data((PACK + 1) * 4, ROW);

for (let left = PACK; left > 1; left -= 3)
  store<i32>(REJECTED + left * 4, (1 << BITS) % (left * (left - 1) * (left - 2)));

function fold(word: v128, bits: i32): v128 {
  return v128.xor(word, i32x4.shr_u(word, bits));
}

function scramble(word: v128): v128 {
  const half = i32x4.mul(fold(word, 16), i32x4.splat(0x7feb352d));
  return i32x4.mul(fold(half, 15), i32x4.splat(0x846ca68b));
}

function mix(word: v128): v128 {
  return fold(scramble(word), 16);
}

/** Starts the generators of the sixteen deals. */
export function makeKeys(high: u32, low: u32): void {
  const salt = i32x4.splat(high + GOLDEN);
  const mixedSalt = mix(salt);
  let numbers = i32x4.add(i32x4.splat(low), i32x4(0, 1, 2, 3));
  for (let row: usize = 0; row < 4 * ROW; row += ROW) {
    const counters = mix(v128.xor(numbers, mixedSalt));
    v128.store(row, counters, COUNTERS);
    v128.store(row, mix(i32x4.add(counters, salt)), KEYS);
    numbers = i32x4.add(numbers, i32x4.splat(4));
  }
}

/** The next accepted fraction of four deals. Only a deal whose fraction is rejected counts on again. */
function nextFractions(row: usize, outcomes: v128, rejected: v128): v128 {
  const keys = v128.load(KEYS + row);
  const steps = v128.or(keys, i32x4.splat(1));
  let counters = i32x4.add(v128.load(COUNTERS + row), steps);
  let fractions = i32x4.shr_u(scramble(v128.xor(counters, keys)), 32 - BITS);
  while (true) {
    const again = i32x4.lt_s(v128.and(i32x4.mul(fractions, outcomes), i32x4.splat(MASK)), rejected);
    if (!v128.any_true(again)) break;
    counters = i32x4.add(counters, v128.and(steps, again));
    fractions = i32x4.shr_u(scramble(v128.xor(counters, keys)), 32 - BITS);
  }
  v128.store(COUNTERS + row, counters);
  return fractions;
}

/** What lies above the fraction in each of eight products: the draws. */
function wholeParts(a: v128, b: v128): v128 {
  return i16x8.narrow_i32x4_s(i32x4.shr_u(a, BITS), i32x4.shr_u(b, BITS));
}

/** Fills three rows from `card` on with draws, each meaning "the r-th card remaining". One fraction gives all three. */
function drawThree(card: i32): void {
  const left = PACK - card;
  const outcomes = i32x4.splat(left * (left - 1) * (left - 2));
  const rejected = v128.load32_splat(REJECTED + left * 4);
  let a = nextFractions(0, outcomes, rejected);
  let b = nextFractions(ROW, outcomes, rejected);
  let c = nextFractions(2 * ROW, outcomes, rejected);
  let d = nextFractions(3 * ROW, outcomes, rejected);
  for (let draw = 0; draw < 3; draw++) {
    const choices = i32x4.splat(left - draw);
    const mask = i32x4.splat(MASK);
    a = i32x4.mul(v128.and(a, mask), choices);
    b = i32x4.mul(v128.and(b, mask), choices);
    c = i32x4.mul(v128.and(c, mask), choices);
    d = i32x4.mul(v128.and(d, mask), choices);
    v128.store((card + draw) * ROW, i8x16.narrow_i16x8_s(wholeParts(a, b), wholeParts(c, d)), CARDS);
  }
}

/** Puts a drawn card back: the cards above the place `below` move up one. A true comparison is −1. */
function putBack(place: v128, below: v128): v128 {
  return i8x16.sub(place, i8x16.gt_s(place, below));
}

/** One less than a row's draws, so that `putBack` can test "at or above" with one comparison. */
function placeBelow(row: usize): v128 {
  return i8x16.sub(v128.load(row, CARDS), i8x16.splat(1));
}

/** Turns each "r-th remaining card" into a place in the pack, by putting the cards back, last drawn first. */
function settleDraws(draws: i32, cards: i32): void {
  for (let row = (draws - 3) * ROW; row >= 0; row -= 3 * ROW) {
    const first = placeBelow(row);
    const second = placeBelow(row + ROW);
    const third = placeBelow(row + 2 * ROW);
    v128.store(row, putBack(v128.load(row, CARDS + ROW), first), CARDS + ROW);
    v128.store(row, putBack(putBack(v128.load(row, CARDS + 2 * ROW), second), first), CARDS + 2 * ROW);
    for (let later = row + 3 * ROW; later < cards * ROW; later += ROW)
      v128.store(later, putBack(putBack(putBack(v128.load(later, CARDS), third), second), first), CARDS);
  }
}

/** Fills `CARDS` with the first 12, or all 52, cards of the deals from high × 2³² + low. */
export function shuffle(high: u32, low: u32, cards: i32): void {
  const draws = min(cards, PACK - 1);
  makeKeys(high, low);
  for (let card = 0; card < draws; card += 3) drawThree(card);
  // The last card is the only one remaining.
  v128.store(CARDS + (PACK - 1) * ROW, i8x16.splat(0));
  settleDraws(draws, cards);
}
