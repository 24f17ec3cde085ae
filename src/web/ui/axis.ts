/** Round values from `low` to `high`, at most about six, and never closer than `finest`. */
export function roundSteps(low: number, high: number, finest = 0): number[] {
  const rough = Math.max(finest, (high - low) / 5);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step + 1e-9) - first + 1 }, (_, i) => (first + i) * step);
}
