import type { Loop } from '../clock/loops.ts';

/** Why to crown the one hour in `hours`. An hour is *open* while it is dark and not ruled out. */
type ToCrown =
  /** It shows its own rank. */
  | 'waits-for-itself'
  /** The rest of the loop is ruled out. */
  | 'last-on-loop'
  /** The loop touches no other, so any of its hours will do. */
  | 'lone-loop'
  /** It is the only open hour on both loops, and one King is left. */
  | 'crossing'
  /** The deal has several solutions, and every open hour of the loop is in one. No graded puzzle comes to this. */
  | 'any-will-do';

/** Why to rule out `hours`. */
type ToRuleOut =
  /** There are as many separate loops as Kings left, which may be one, and these hours are on none of them. */
  | 'separate-loops'
  /** `through` is the only dark hour that this one waits for, so a King there does as much. */
  | 'leads-only-to'
  /** `through` is the only dark hour that waits for this one, so a King there does as much. */
  | 'reached-only-from'
  /** A King on this hour would leave these loops, and the other Kings cannot break them all. */
  | 'leaves-too-many';

/** One thing to say and show. Loops are *separate* when they share no open hour. */
export type Hint = {
  /** The loops that are its reason. */
  readonly loops: readonly Loop[];
  /** What its advice applies to. */
  readonly hours: readonly number[];
  readonly through?: number;
} & (
  | { readonly kind: ToCrown; readonly advice: 'crown' }
  | { readonly kind: ToRuleOut; readonly advice: 'rule-out' }
  /** A loop that the next step rests on, and that the player has not kept. One of `hours` needs a King. */
  | { readonly kind: 'loop'; readonly advice: 'keep' }
  /** The Kings that are left cannot break these loops. */
  | { readonly kind: 'misplaced'; readonly advice: 'take-back' }
  /** The Kings that are left cannot break these loops from the open hours alone. */
  | { readonly kind: 'wrong-mark'; readonly advice: 'rub-out' }
);
