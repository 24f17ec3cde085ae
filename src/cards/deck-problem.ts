import { InputError } from './input-error.ts';

export type DeckProblem = { readonly kind: 'no-deck' };

export class DeckError extends InputError<DeckProblem> {}
