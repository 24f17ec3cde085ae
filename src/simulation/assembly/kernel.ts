// AssemblyScript. Each export plays `games` deals from number high × 2³² + low, and ../vectors.ts calls them.
// rows.ts lays out the memory and shuffle.ts fills it with sixteen deals, which bottoms.ts judges by their bottom
// cards or play.ts plays out. The last sixteen may run past `games`: those are played too, and not counted.
import { countLoopless, countLoops } from './bottoms';
import { playClock, playSecondChance, ridersSavedAt, TABLE_COUNT, turnedAt } from './play';
import { LANES, PACK, ROW } from './rows';
import { shuffle } from './shuffle';

const BOTTOM_CARDS = 12;
/** The score of each of the sixteen deals, a word each. */
const SCORES = memory.data(4 * ROW, ROW);
/** How many deals had each score from 0 to 52, a word each. */
const COUNTS = memory.data((PACK + 1) * 4, 4);

function clearCounts(): void {
  memory.fill(COUNTS, 0, (PACK + 1) * 4);
}

function dealsScoring(score: u32): i32 {
  return load<i32>(score * 4, COUNTS);
}

function count(score: u32): void {
  store<i32>(score * 4, dealsScoring(score) + 1, COUNTS);
}

function countScores(deals: i32): void {
  for (let deal = 0; deal < deals; deal++) count(load<u32>(deal * 4, SCORES));
}

function countTurned(deals: i32): void {
  for (let table = 0; table < TABLE_COUNT; table++) v128.store(table * ROW, turnedAt(table), SCORES);
  countScores(deals);
}

export function clockWins(high: u32, low: u32, games: i32): i32 {
  let wins = 0;
  for (let done = 0; done < games; done += LANES) {
    shuffle(high, low + done, BOTTOM_CARDS);
    wins += countLoopless(min(LANES, games - done));
  }
  return wins;
}

/** Gives the address of the counts by par, which is the number of loops. */
export function peekPar(high: u32, low: u32, games: i32): usize {
  clearCounts();
  for (let done = 0; done < games; done += LANES) {
    shuffle(high, low + done, BOTTOM_CARDS);
    // These scores are a byte each.
    v128.store(SCORES, countLoops());
    for (let deal = 0; deal < min(LANES, games - done); deal++) count(load<u8>(deal, SCORES));
  }
  return COUNTS;
}

/** Gives the address of the counts by cards turned. */
export function clockTurned(high: u32, low: u32, games: i32): usize {
  clearCounts();
  for (let done = 0; done < games; done += LANES) {
    shuffle(high, low + done, PACK);
    playClock();
    countTurned(min(LANES, games - done));
  }
  return COUNTS;
}

/** Bit h of `riders` stands for hour h. */
export function ferrisWins(high: u32, low: u32, games: i32, riders: i32): i32 {
  clearCounts();
  for (let done = 0; done < games; done += LANES) {
    shuffle(high, low + done, PACK);
    playClock();
    for (let table = 0; table < TABLE_COUNT; table++) v128.store(table * ROW, ridersSavedAt(table, riders), SCORES);
    countScores(min(LANES, games - done));
  }
  return dealsScoring(1);
}

export function watchWins(high: u32, low: u32, games: i32): i32 {
  clearCounts();
  for (let done = 0; done < games; done += LANES) {
    shuffle(high, low + done, PACK);
    playClock();
    playSecondChance();
    countTurned(min(LANES, games - done));
  }
  return dealsScoring(PACK);
}
