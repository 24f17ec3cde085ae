// The whole public API, described in docs/library.md. What is exported here stays for ever.

export type { Card } from './cards/card.ts';
export type { Deal } from './cards/deal.ts';
export { InputError } from './cards/input-error.ts';
export type { GameId } from './engine/game-ids.ts';
export type { Solution } from './engine/study.ts';
export type { Table } from './engine/table.ts';
export { type Explanation, exactOdds, explainDeal, simulate, solve } from './library/analysis.ts';
export { type DealLike, getDeal, type ReadDeal, readDecks } from './library/deals.ts';
export { drawTable, type Game, getHint, type Hint, loadGame, startGame } from './library/game.ts';
export { getPuzzle, type Puzzle } from './library/puzzles.ts';
export type { ExactOdds } from './simulation/exact.ts';
export type { SimulationOptions } from './simulation/experiment.ts';
export type { Simulation } from './simulation/summary.ts';
