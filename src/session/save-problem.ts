import { InputError } from '../cards/input-error.ts';

export type SaveProblem = { readonly kind: 'damaged' };

export class SaveError extends InputError<SaveProblem> {}
