// AssemblyScript. Plays sixteen deals out, card by card.
//
// Four deals share a table of 256 bytes, whose row h holds pile h of each. A pile is one word, top card in the low
// byte, and a card is the address of its own pile in the table. So a move is one load and one store. An empty pile
// gives address 0, which is empty too: a finished game idles there, and no move needs a branch.
import { CARDS, LANES, PACK, ROW, zipFour } from './rows';

const CENTRE = 13;
const TABLE_BYTES = 256;
export const TABLE_COUNT = 4;
const TABLES = memory.data(TABLE_COUNT * TABLE_BYTES, TABLE_BYTES);
/** A word a deal: the address of the pile that play starts from. */
const STARTS = memory.data(4 * ROW, ROW);

/** Where each of a table's deals keeps its pile at this hour. */
function addressesOf(hour: i32): v128 {
  return i32x4.add(i32x4(0, 4, 8, 12), i32x4.splat(hour * ROW));
}

function pilesAt(table: i32, hour: i32): v128 {
  return v128.load(table * TABLE_BYTES + hour * ROW, TABLES);
}

/** A row of cards, each as the address of its own pile: a row further on for each rank, a word for each deal. */
function homesOf(row: usize): v128 {
  const acePiles = i8x16(16, 20, 24, 28, 16, 20, 24, 28, 16, 20, 24, 28, 16, 20, 24, 28);
  const withoutSuit = v128.and(v128.load(row, CARDS), i8x16.splat(~3));
  // There is room in each byte, so shifting them in pairs carries nothing over.
  return i8x16.add(acePiles, i16x8.shl(withoutSuit, 2));
}

/** Takes the top card off a pile. That card is the address of the next pile. */
function turn(table: usize, pile: u32): u32 {
  const cards = load<u32>(table + pile);
  store<u32>(table + pile, cards >> 8);
  return cards & 0xff;
}

/** Each move waits on the one before, so eight games take turns to keep the processor busy. */
function playEight(starts: usize, left: usize, right: usize): void {
  let a = load<u32>(starts, 0);
  let b = load<u32>(starts, 4);
  let c = load<u32>(starts, 8);
  let d = load<u32>(starts, 12);
  let e = load<u32>(starts, 16);
  let f = load<u32>(starts, 20);
  let g = load<u32>(starts, 24);
  let h = load<u32>(starts, 28);
  for (let move = 0; move < PACK; move++) {
    a = turn(left, a);
    b = turn(left, b);
    c = turn(left, c);
    d = turn(left, d);
    e = turn(right, e);
    f = turn(right, f);
    g = turn(right, g);
    h = turn(right, h);
  }
}

/** Plays all sixteen from `STARTS` to their ends. */
function playOn(): void {
  playEight(STARTS, TABLES, TABLES + TABLE_BYTES);
  playEight(STARTS + 2 * ROW, TABLES + 2 * TABLE_BYTES, TABLES + 3 * TABLE_BYTES);
}

/** Deals the cards, and plays until the fourth King. */
export function playClock(): void {
  // Each round of dealing gives every pile a card, so a pile's four cards lie a round apart.
  const round: usize = CENTRE * ROW;
  for (let row: usize = 0; row < round; row += ROW) {
    const top = homesOf(row + 3 * round);
    zipFour(top, homesOf(row + 2 * round), homesOf(row + round), homesOf(row), TABLES + ROW + row, TABLE_BYTES);
  }
  for (let table = 0; table < TABLE_COUNT; table++) v128.store(table * ROW, addressesOf(CENTRE), STARTS);
  playOn();
}

/** −1 in each byte whose card is gone. */
function gapsIn(piles: v128): v128 {
  return i8x16.eq(piles, i8x16.splat(0));
}

/** The sum of the four bytes of each word. */
function addBytes(bytes: v128): v128 {
  return i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_s(bytes));
}

/** The cards turned in each of a table's deals. */
export function turnedAt(table: i32): v128 {
  let gaps = i8x16.splat(0);
  for (let hour = 1; hour <= CENTRE; hour++) gaps = i8x16.sub(gaps, gapsIn(pilesAt(table, hour)));
  return addBytes(gaps);
}

/** −1 for each of a table's deals that has struck this hour. Its fourth card home turns the last that waited. */
function hasStruck(table: i32, hour: i32): v128 {
  return i32x4.eq(pilesAt(table, hour), i32x4.splat(0));
}

/** The hours struck in each of a table's deals. */
export function struckAt(table: i32): v128 {
  let struck = i32x4.splat(0);
  for (let hour = 1; hour < CENTRE; hour++) struck = i32x4.sub(struck, hasStruck(table, hour));
  return struck;
}

/** 1 for each deal that has struck none of these hours. Bit h of `hours` stands for hour h. */
export function noneStruckAt(table: i32, hours: i32): v128 {
  let none = i32x4.splat(1);
  for (let hour = 1; hour < CENTRE; hour++) if (hours & (1 << hour)) none = v128.andnot(none, hasStruck(table, hour));
  return none;
}

/** The second chance: the King takes the place of the fullest pile's bottom card, and play goes on with that. */
export function playSecondChance(): void {
  for (let table = 0; table < TABLE_COUNT; table++) {
    let most = i32x4.splat(0);
    let fullest = i32x4.splat(0);
    for (let hour = 1; hour < CENTRE; hour++) {
      const cards = i32x4.add(i32x4.splat(4), addBytes(gapsIn(pilesAt(table, hour))));
      fullest = v128.bitselect(addressesOf(hour), fullest, i32x4.gt_s(cards, most));
      most = i32x4.max_s(most, cards);
    }
    // The bottom card is the word's last byte in use. A game already won has none, so its depth stops at 0.
    const depth = i16x8.sub_sat_u(most, i32x4.splat(1));
    v128.store(table * ROW, i32x4.add(fullest, depth), STARTS);
  }
  // `STARTS` now says where each bottom card lies. Take it out, and start from its own pile.
  for (let deal = 0; deal < LANES; deal++) {
    const bottom = TABLES + (deal >> 2) * TABLE_BYTES + load<u32>(deal * 4, STARTS);
    store<u32>(deal * 4, load<u8>(bottom), STARTS);
    // A King would only end the game, as an empty place does.
    store<u8>(bottom, 0);
  }
  playOn();
}
