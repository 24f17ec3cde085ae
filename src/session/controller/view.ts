import type { Notes, Round } from '../round.ts';
import type { Moment } from './moment.ts';

/** `forced` stops where the player gets a choice, `all` makes the best one for her, and `endless` also deals again. */
export type Autoplay = 'off' | 'forced' | 'all' | 'endless';

/** All that a front end draws. */
export interface View {
  readonly moment: Moment;
  readonly paused: boolean;
  readonly autoplay: Autoplay;
  /** How many hints she has asked for since the cards last moved. */
  readonly hints: number;
  readonly helped: boolean;
  readonly notes: Notes;
  /** Whole seconds, in a game against the clock. */
  readonly secondsLeft: number | undefined;
  /** The game in progress that she turned away from, and can go back to. */
  readonly left: Round | undefined;
}
