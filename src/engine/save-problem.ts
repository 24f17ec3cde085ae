import { InputError } from '../cards/input-error.ts';

export type SaveProblem =
  | { readonly kind: 'not-a-save' | 'newer' }
  | { readonly kind: 'damaged'; readonly field: string }
  /** `place` counts from 1. */
  | { readonly kind: 'illegal-saved-move'; readonly move: string; readonly place: number };

export class SaveError extends InputError<SaveProblem> {}
