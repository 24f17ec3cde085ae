import { clockWin } from '../../odds/laws.ts';
import { parseCount } from '../../simulation/count.ts';

export const CHANCE: number = clockWin().valueOf();

/** Digits grouped by dots or apostrophes, as the page itself writes them in German. */
const DOTTED = /^\d{1,3}([.'’])\d{3}(?:\1\d{3})*$/;

/** Words for powers of ten. "Billion" is not here, since it is 10⁹ in English and 10¹² in German and French. */
const POWERS: readonly (readonly [word: RegExp, power: number])[] = [
  [/^(thousand|tausend|mil|mille|千)$/i, 3],
  [/^万$/, 4],
  [/^(millions?|millionen|mio\.?|mill[oó]n|millones)$/i, 6],
  [/^億$/, 8],
  [/^(milliarden?|milliards?|mrd\.?)$/i, 9],
];

/** "100 million" becomes "100e6". */
function withoutWords(typed: string): string {
  const [, digits = '', word = ''] = /^(\d+(?:[.,]\d{1,2})?) ?(\p{L}+\.?)$/u.exec(typed) ?? [];
  const power = POWERS.find(([spelling]) => spelling.test(word))?.[1];
  return power ? `${digits.replace(',', '.')}e${power}` : typed;
}

/** A count or a deal's number in a field or a link. Anything else is NaN, which an experiment refuses by name. */
export function readCount(typed: string): number {
  const bare = typed.normalize('NFKC').trim().replace(/^#\s*/, '');
  return parseCount(DOTTED.test(bare) ? bare.replace(/\D/g, '') : withoutWords(bare)) ?? Number.NaN;
}
