import type { Deal } from '../cards/deal.ts';
import type { Options } from './rules.ts';

export interface DealWithOptions {
  readonly deal: Deal;
  readonly options: Options;
}

/** Deals that are asked for by something other than their names, such as levels. Both throw an `InputError`. */
export interface Series {
  /** The number for what a link or a flag says. `today` is YYYY-MM-DD. */
  parse(typed: string, today: string): number;
  /** That number as a link or a flag says it. */
  make(number: number): string;
  /** One number stands for any amount of deals, so it cannot bring one back. */
  readonly endless?: boolean;
  /** Pure, but it may search for a moment. A series without end starts from the deal number `from`. */
  find(number: number, from: number): DealWithOptions;
}

/**
 * The deal that a link or flags ask for by one of a game's series, if they do. The number stays in its options under
 * the series' name, so that scores and saves know it. `from` is a deal number drawn at random.
 */
export function dealInSeries(
  series: Readonly<Record<string, Series>> | undefined,
  typed: (name: string) => string | null | undefined,
  { today, from }: { readonly today: string; readonly from: number },
): DealWithOptions | undefined {
  for (const [name, { parse, find }] of Object.entries(series ?? {})) {
    const given = typed(name);
    if (typeof given !== 'string') continue;
    const number = parse(given.normalize('NFKC').trim(), today);
    const { deal, options } = find(number, from);
    return { deal, options: { ...options, [name]: number } };
  }
  return undefined;
}
