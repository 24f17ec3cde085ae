import { computed } from '@preact/signals';
import { grammarOf } from '../../text/grammar.ts';
import { language } from '../platform/language.ts';

const grammar = computed(() => grammarOf(language.value));

export const number = (amount: number, decimals = 0): string => grammar.value.number(amount, decimals);
export const percent = (share: number, decimals = 0): string => grammar.value.percent(share, decimals);

/** "10K" on an axis, or "10 million" on a button. */
export function compact(amount: number, compactDisplay: 'short' | 'long' = 'short'): string {
  return amount.toLocaleString(language.value, { notation: 'compact', compactDisplay });
}
