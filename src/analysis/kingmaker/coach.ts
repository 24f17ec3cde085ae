// Gives the hints one at a time, and does the pencilling that they advise.
import { HOURS } from '../../games/table.ts';
import type { Hint } from './hint.ts';
import { hintsFor } from './hints.ts';
import type { Standing } from './standing.ts';

export interface Coaching {
  readonly hint: Hint;
  readonly ruledOut: readonly number[];
  /** How many hints she has had since the Kings or the marks last changed. It stays put when one is said again. */
  readonly heard: number;
}

/** The hint that follows so many `heard`. A solved puzzle has none. */
export function coach(standing: Standing, ruledOut: readonly number[], heard: number): Coaching | undefined {
  const hints = hintsFor(standing, ruledOut);
  const place = Math.min(heard, hints.length - 1);
  const hint = hints[place];
  if (!hint) return undefined;
  const { advice, hours } = hint;
  if (advice !== 'rule-out' && advice !== 'rub-out') return { hint, ruledOut, heard: place + 1 };
  const marks = HOURS.filter((hour) => (hours.includes(hour) ? advice === 'rule-out' : ruledOut.includes(hour)));
  return { hint, ruledOut: marks, heard: 0 };
}
