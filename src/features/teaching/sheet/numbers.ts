import { WIN } from '../../../records/classes.ts';
import { parseCount } from '../../../simulation/count.ts';

const UNIT = /\s?(?:h|hrs?|hours?|std\.?|stunden?|horas?|heures?|個|時間|\/12|\(\p{L}[^()]*\))$/iu;
const DECIMAL = /^[-+]?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?$/i;
const GROUPED = /^[1-9]\d{0,2}(?:[, ]\d{3})+$/;
/** A percentage is no count, and "5.000" is five to some people and five thousand to others. */
const UNUSABLE = /^[\d.,]+ ?%$|^[1-9]\d{0,2}\.000$/;
const LONGEST = 40;

/** A cell's number, in any of a spreadsheet's formats. One that cannot be used is NaN, and "7B" is no number. */
export function numberIn(text: string): number | undefined {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  if (text.length > LONGEST || !/\d/.test(text)) return undefined;
  const bare = text
    .replace(/^(?:'|=?")|"$/g, '')
    .replace(UNIT, '')
    .replace(/^−/, '-');
  if (UNUSABLE.test(bare)) return Number.NaN;
  if (GROUPED.test(bare)) return parseCount(bare);
  return DECIMAL.test(bare) ? Number(bare.replace(',', '.')) : undefined;
}

export function isNumber(text: string): boolean {
  return numberIn(text) !== undefined;
}

export function isCount(value: number | undefined): value is number {
  return value !== undefined && Number.isInteger(value) && value >= 0;
}

export function isHours(value: number | undefined): value is number {
  return isCount(value) && value <= WIN;
}
