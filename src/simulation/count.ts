const COUNT = /^(\d+|\d{1,3}([ ,_])\d{3}(?:\2\d{3})*)(?:\.(\d+))?(?:e\+?(\d{1,3})|([kmbgt]))?$/i;
const POWERS: Readonly<Record<string, number>> = { k: 3, m: 6, b: 9, g: 9, t: 12 };

/** A whole number written as 1000000, 1,000,000, 1e6 or 1M. Anything else gives nothing. */
export function parseCount(text: string): number | undefined {
  // NFKC folds full-width digits and the no-break spaces that group numbers.
  const [, whole, , decimals = '', exponent = '0', suffix = ''] = COUNT.exec(text.normalize('NFKC').trim()) ?? [];
  const power = POWERS[suffix.toLowerCase()] ?? Number(exponent);
  // Counting decimals refuses "1.000", which is one to some people and a thousand to others.
  return whole && decimals.length <= power ? Number(`${whole.replace(/\D/g, '')}.${decimals}e${power}`) : undefined;
}
