import { clockWin } from '../../../odds/laws.ts';
import { parseCount } from '../../../simulation/count.ts';

export const CHANCE: number = clockWin().valueOf();

/** Links have always been free to group by dots or apostrophes, as the page itself does in German. */
const DOTTED = /^\s*\d{1,3}([.'’])\d{3}(?:\1\d{3})*\s*$/;

/** A count or a deal's number in a field or a link. Anything else is NaN, which an experiment refuses by name. */
export function readCount(typed: string): number {
  const bare = typed.replace(/^\s*#/, '');
  return parseCount(DOTTED.test(bare) ? bare.replace(/\D/g, '') : bare) ?? Number.NaN;
}

/** Round values from `low` to `high`, at most about six, and never closer than `finest`. */
export function roundSteps(low: number, high: number, finest = 0): number[] {
  const rough = Math.max(finest, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step + 1e-9) - first + 1 }, (_, i) => (first + i) * step);
}
