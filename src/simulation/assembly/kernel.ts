// AssemblyScript. Each export plays `games` deals from number high × 2³² + low. See ../vectors.ts.
import { countLoopless, countLoops } from './bottoms';
import { playClock, playSecondChance, savedAt, turnedAt } from './play';
import { LANES, ROW } from './rows';
import { shuffle } from './shuffle';

const BOTTOM_CARDS = 12;
const PACK = 52;
/** A word a deal. */
const SCORES = memory.data(4 * ROW, ROW);
/** A word a score. */
const COUNTS = memory.data((PACK + 1) * 4, 4);

function clearCounts(): void {
  memory.fill(COUNTS, 0, (PACK + 1) * 4);
}

function count(score: u32): void {
  store<u32>(score * 4, load<u32>(score * 4, COUNTS) + 1, COUNTS);
}

function countScores(deals: i32): void {
  for (let deal = 0; deal < deals; deal++) count(load<u32>(deal * 4, SCORES));
}

function countTurned(deals: i32): void {
  for (let table = 0; table < 4; table++) v128.store(table * ROW, turnedAt(table), SCORES);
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

export function peekPar(high: u32, low: u32, games: i32): usize {
  clearCounts();
  for (let done = 0; done < games; done += LANES) {
    shuffle(high, low + done, BOTTOM_CARDS);
    v128.store(SCORES, countLoops());
    for (let deal = 0; deal < min(LANES, games - done); deal++) count(load<u8>(deal, SCORES));
  }
  return COUNTS;
}

export function clockTurned(high: u32, low: u32, games: i32): usize {
  clearCounts();
  for (let done = 0; done < games; done += LANES) {
    shuffle(high, low + done, PACK);
    playClock();
    countTurned(min(LANES, games - done));
  }
  return COUNTS;
}

export function ferrisWins(high: u32, low: u32, games: i32, riders: i32): i32 {
  clearCounts();
  for (let done = 0; done < games; done += LANES) {
    shuffle(high, low + done, PACK);
    playClock();
    for (let table = 0; table < 4; table++) v128.store(table * ROW, savedAt(table, riders), SCORES);
    countScores(min(LANES, games - done));
  }
  return load<i32>(COUNTS + 4);
}

export function watchWins(high: u32, low: u32, games: i32): i32 {
  clearCounts();
  for (let done = 0; done < games; done += LANES) {
    shuffle(high, low + done, PACK);
    playClock();
    playSecondChance();
    countTurned(min(LANES, games - done));
  }
  return load<i32>(COUNTS + PACK * 4);
}
