import { InputError } from '../cards/input-error.ts';

export const MOST_GAMES: number = 1e13;

export type SimulationProblem =
  | { readonly kind: 'bad-games' | 'bad-first-deal' | 'past-last-deal'; readonly most: number }
  | { readonly kind: 'bad-wins' | 'more-wins-than-games' | 'no-exact-odds' };

export class SimulationError extends InputError<SimulationProblem> {}

export const MOST_SHUFFLES = 100;

export type ShuffleProblem =
  | { readonly kind: 'bad-shuffle'; readonly shuffle: string; readonly most: number }
  | { readonly kind: 'bad-pack'; readonly pack: string }
  | { readonly kind: 'pack-without-shuffle' };

export class ShuffleError extends InputError<ShuffleProblem> {}
