import { clockWin } from '../../../odds/laws.ts';

export const CHANCE: number = clockWin().valueOf();

const GROUPED = /^\d{1,3}([ ,.'’_])\d{3}(?:\1\d{3})*$/;

/** A whole number as typed in a field or a link: 1000000, 1,000,000, 1.000.000 or 1e6. Anything else is NaN. */
export function readCount(typed: string): number {
  // NFKC folds full-width digits and the no-break spaces that group numbers.
  const digits = typed.normalize('NFKC').trim().replace(/^#/, '');
  if (GROUPED.test(digits)) return Number(digits.replace(/\D/g, ''));
  return /^\d+(e\d+)?$/i.test(digits) ? Number(digits) : Number.NaN;
}

/** Round values from `low` to `high`, at most about six, and never closer than `finest`. */
export function roundSteps(low: number, high: number, finest = 0): number[] {
  const rough = Math.max(finest, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step + 1e-9) - first + 1 }, (_, i) => (first + i) * step);
}
