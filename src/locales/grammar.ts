/** Numbers, lists and plurals in one language. */
export interface Grammar {
  number(amount: number, decimals?: number): string;
  /** From a share between 0 and 1. */
  percent(share: number, decimals?: number): string;
  list(items: readonly string[]): string;
  plural(amount: number, forms: Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }): string;
}

/** Nothing is built until it is used: loading locale data would delay every start. */
export function grammarOf(locale: string): Grammar {
  const formats = new Map<string, Intl.NumberFormat>();
  let plurals: Intl.PluralRules | undefined;
  function format(style: 'decimal' | 'percent', amount: number, decimals: number): string {
    const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
    const formatter = formats.get(style + decimals) ?? new Intl.NumberFormat(locale, { style, ...digits });
    formats.set(style + decimals, formatter);
    return formatter.format(amount);
  }
  return {
    // The first table shows only small counts, and need not wait for the locale's data.
    number: (amount, decimals = 0) =>
      decimals === 0 && Number.isInteger(amount) && amount >= 0 && amount < 1000
        ? String(amount)
        : format('decimal', amount, decimals),
    percent: (share, decimals = 0) => format('percent', share, decimals),
    list: (items) => new Intl.ListFormat(locale).format(items),
    plural(amount, forms) {
      plurals ??= new Intl.PluralRules(locale);
      return forms[plurals.select(amount)] ?? forms.other;
    },
  };
}

export function capital(sentence: string): string {
  return sentence.charAt(0).toUpperCase() + sentence.slice(1);
}

/** A day in words, from YYYY-MM-DD. */
export function longDate(locale: string, date: string): string {
  return new Date(date).toLocaleDateString(locale, { dateStyle: 'long', timeZone: 'UTC' });
}

/** A share as a percentage to one place, without its sign. Loading `Intl`'s data would hold up a game's first card. */
export function roughPercent(share: number, point = '.'): string {
  return share < 1 ? (100 * share).toFixed(1).replace('.', point) : '100';
}
