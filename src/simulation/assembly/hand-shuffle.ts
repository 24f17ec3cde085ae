// AssemblyScript. The shuffles of src/cards/hand-shuffle.ts, which is the file to read first. They move cards by
// amounts that differ from deal to deal, so each of the sixteen is shuffled in turn.
import { CARDS, LANES, PACK, ROW } from './rows';
import { COUNTERS, KEYS, makeKeys } from './shuffle';

const HALF = PACK / 2;
const HALF_MASK = (1 << HALF) - 1;
const FIFTH_OF_WORDS: u32 = 0x33333333;
const PACK_BYTES = 64;
/** The host writes the starting order here, as a place in the pack for each card. */
export const SORTED = memory.data(PACK_BYTES, ROW);
/** Each shuffle reads one of these and writes the other. */
const HANDS = memory.data(2 * PACK_BYTES, ROW);

let counter: u32 = 0;
let key: u32 = 0;

function nextWord(): u32 {
  counter += key | 1;
  let word = counter ^ key;
  word = (word ^ (word >> 16)) * 0x7feb352d;
  word = (word ^ (word >> 15)) * 0x846ca68b;
  return word ^ (word >> 16);
}

function riffle(from: usize, to: usize): void {
  const first = <u64>(nextWord() & HALF_MASK);
  let fromLower = first | ((<u64>(nextWord() & HALF_MASK)) << HALF);
  let upper = from;
  let lower = from + PACK - <usize>popcnt(fromLower);
  for (let place: usize = 0; place < <usize>PACK; place++) {
    const bit = <usize>fromLower & 1;
    store<u8>(to + place, load<u8>(select(lower, upper, bit)));
    lower += bit;
    upper += bit ^ 1;
    fromLower >>= 1;
  }
}

function overhand(from: usize, to: usize): void {
  // Bit k is set if a packet ends with card k.
  let ends: u64 = 1 << (PACK - 1);
  for (let gap: u64 = 0; gap < <u64>(PACK - 1); gap++) ends |= u64(nextWord() < FIFTH_OF_WORDS) << gap;
  for (let start: usize = 0; ends; ends &= ends - 1) {
    const end = <usize>ctz(ends) + 1;
    for (let card = start; card < end; card++) store<u8>(to + PACK - end + card - start, load<u8>(from + card));
    start = end;
  }
}

/** Fills `CARDS` with the packs of the games from high × 2³² + low. `method` is 0 to riffle, and 1 for overhand. */
export function shuffleByHand(high: u32, low: u32, method: i32, times: i32): void {
  makeKeys(high, low);
  for (let deal = 0; deal < LANES; deal++) {
    counter = load<u32>(deal * 4, COUNTERS);
    key = load<u32>(deal * 4, KEYS);
    let from = SORTED;
    for (let done = 0; done < times; done++) {
      const to = HANDS + (done & 1) * PACK_BYTES;
      if (method) overhand(from, to);
      else riffle(from, to);
      from = to;
    }
    for (let card = 0; card < PACK; card++) store<u8>(card * ROW + deal, load<u8>(from + card), CARDS);
  }
}
