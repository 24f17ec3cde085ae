import type { Loop } from '../loops.ts';

/** Something to notice. An hour is *open* while it is dark and not pencilled out. */
type Observation =
  /** The loop needs a King, on one of `hours`. */
  | 'loop'
  /** The last King must break both loops. */
  | 'two-loops'
  /** Nothing simple is left. Suppose a King on each of the loop's `hours` in turn, and count the loops that remain. */
  | 'try'
  /** Some King is misplaced. If `loops` are given, the Kings left cannot break them all. */
  | 'dead-end'
  /** Some pencil mark is wrong. If a loop is given, all of it is pencilled out. */
  | 'wrong-marks';

/** Why to crown the one hour in `hours`. */
type ToCrown =
  /** It shows its own rank. */
  | 'waits-for-itself'
  /** The rest of the loop is pencilled out. */
  | 'last-on-loop'
  /** The loop touches no other, so any of its hours will do. */
  | 'lone-loop'
  /** It is the only open hour on both loops, and one King is left. */
  | 'crossing'
  /** No short reason can be given. */
  | 'answer';

/** Why to pencil out `hours`. */
type ToRuleOut =
  /** There are as many separate loops as Kings left, which may be one, and these hours are on none of them. */
  | 'separate-loops'
  /** Every loop through this hour goes straight on to `through`, so a King there does as much. */
  | 'leads-only-to'
  /** Every loop through this hour comes straight from `through`, so a King there does as much. */
  | 'reached-only-from'
  /** A King on this hour would leave these loops, and the other Kings cannot break them all. */
  | 'leaves-too-many';

/** One thing to say and show. Loops are *separate* when they share no open hour. */
export type Hint = {
  /** To draw. */
  readonly loops: readonly Loop[];
  /** What it speaks of, and what its advice applies to. */
  readonly hours: readonly number[];
  readonly through?: number;
} & (
  | { readonly kind: Observation; readonly advice?: undefined }
  | { readonly kind: ToCrown; readonly advice: 'crown' }
  | { readonly kind: ToRuleOut; readonly advice: 'rule-out' }
  | { readonly kind: 'misplaced'; readonly advice: 'take-back' }
  | { readonly kind: 'wrong-mark'; readonly advice: 'rub-out' }
);
