// AssemblyScript. Each routine plays `games` deals from number high × 2³² + low, gives the wins, and leaves its counts
// in `COUNTS`. A game's descriptor names the routine that plays it, and ../vectors.ts calls that.
// rows.ts lays out the memory and a shuffle fills it with sixteen deals, which bottoms.ts judges by their bottom
// cards or play.ts plays out. The last sixteen may run past `games`: those are played too, and not counted.
import { countLoopless, countLoops } from './bottoms';
import { shuffleByHand } from './hand-shuffle';
import { noneStruckAt, playClock, playSecondChance, struckAt, TABLE_COUNT, turnedAt } from './play';
import { LANES, PACK, ROW } from './rows';
import { shuffle } from './shuffle';

export { SORTED } from './hand-shuffle';

const BOTTOM_CARDS = 12;
/** The score of each of the sixteen deals, a word each. */
const SCORES = memory.data(4 * ROW, ROW);
const COUNTS_BYTES = (PACK + 1) * 4;
/** How many deals had each score from 0 to 52, a word each, and then the same for a second score. */
export const COUNTS = memory.data(2 * COUNTS_BYTES, 4);

/** −1 for the numbered deals. */
let handMethod = -1;
let handTimes = 0;

/** Comes before each routine. */
export function prepare(method: i32, times: i32): void {
  handMethod = method;
  handTimes = times;
  memory.fill(COUNTS, 0, 2 * COUNTS_BYTES);
}

function deal(high: u32, low: u32, cards: i32): void {
  if (handMethod < 0) shuffle(high, low, cards);
  else shuffleByHand(high, low, handMethod, handTimes);
}

function count(counts: usize, score: u32): void {
  store<i32>(counts + score * 4, load<i32>(counts + score * 4) + 1);
}

function countScores(counts: usize, deals: i32): void {
  for (let lane = 0; lane < deals; lane++) count(counts, load<u32>(lane * 4, SCORES));
}

/** The sum of the scores, if each is 0 or 1. */
function addScores(deals: i32): i32 {
  let sum = 0;
  for (let lane = 0; lane < deals; lane++) sum += load<i32>(lane * 4, SCORES);
  return sum;
}

/** Won if the bottom cards make no loop. */
export function loopless(high: u32, low: u32, games: i32): i32 {
  let wins = 0;
  for (let done = 0; done < games; done += LANES) {
    deal(high, low + done, BOTTOM_CARDS);
    wins += countLoopless(min(LANES, games - done));
  }
  return wins;
}

/** Always won. Counts the deals by their loops. */
export function loops(high: u32, low: u32, games: i32): i32 {
  for (let done = 0; done < games; done += LANES) {
    deal(high, low + done, BOTTOM_CARDS);
    // These scores are a byte each.
    v128.store(SCORES, countLoops());
    for (let lane = 0; lane < min(LANES, games - done); lane++) count(COUNTS, load<u8>(lane, SCORES));
  }
  return games;
}

/** Won if every card is turned. Counts the deals by cards turned, and by hours struck. */
export function playedOut(high: u32, low: u32, games: i32): i32 {
  for (let done = 0; done < games; done += LANES) {
    const deals = min(LANES, games - done);
    deal(high, low + done, PACK);
    playClock();
    for (let table = 0; table < TABLE_COUNT; table++) v128.store(table * ROW, turnedAt(table), SCORES);
    countScores(COUNTS, deals);
    for (let table = 0; table < TABLE_COUNT; table++) v128.store(table * ROW, struckAt(table), SCORES);
    countScores(COUNTS + COUNTS_BYTES, deals);
  }
  return load<i32>(PACK * 4, COUNTS);
}

/** Won if none of these hours is struck. Bit h of `hours` stands for hour h. */
export function noneStruck(high: u32, low: u32, games: i32, hours: i32): i32 {
  let wins = 0;
  for (let done = 0; done < games; done += LANES) {
    deal(high, low + done, PACK);
    playClock();
    for (let table = 0; table < TABLE_COUNT; table++) v128.store(table * ROW, noneStruckAt(table, hours), SCORES);
    wins += addScores(min(LANES, games - done));
  }
  return wins;
}

/** Won if every card is turned, after the best exchange of an early last King. */
export function secondChance(high: u32, low: u32, games: i32): i32 {
  let wins = 0;
  for (let done = 0; done < games; done += LANES) {
    deal(high, low + done, PACK);
    playClock();
    playSecondChance();
    for (let table = 0; table < TABLE_COUNT; table++)
      v128.store(table * ROW, i32x4.neg(i32x4.eq(turnedAt(table), i32x4.splat(PACK))), SCORES);
    wins += addScores(min(LANES, games - done));
  }
  return wins;
}
