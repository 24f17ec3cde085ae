import type { Entry } from './entry.ts';

type Cell = string | number;

/** The columns of the history as CSV, described in docs/formats.md. */
const COLUMNS: Readonly<Record<string, (entry: Entry) => Cell>> = {
  started: ({ startedAt }) => new Date(startedAt).toISOString(),
  game: ({ game }) => game,
  mode: ({ mode }) => mode,
  deal: ({ deal }) => deal,
  origin: ({ origin }) => origin,
  outcome: ({ outcome }) => (outcome === 'playing' ? 'unfinished' : outcome),
  moves: ({ moves }) => moves,
  cardsLeft: ({ left }) => left,
  seconds: ({ elapsed }) => Math.round(elapsed / 1000),
  helped: ({ helped }) => String(helped),
  exchanges: ({ score }) => score.exchanges ?? '',
  par: ({ score }) => score.par ?? '',
};

/** A row of headings, then a row for each game. */
export function rowsOf(history: readonly Entry[]): Cell[][] {
  const cells = Object.values(COLUMNS);
  return [Object.keys(COLUMNS), ...history.map((entry) => cells.map((cell) => cell(entry)))];
}
