import { InputError } from '../cards/input-error.ts';

export type SimulationProblem = { readonly kind: 'bad-games' };

export class SimulationError extends InputError<SimulationProblem> {}
