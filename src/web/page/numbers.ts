import { computed } from '@preact/signals';
import { grammarOf } from '../../locales/grammar.ts';
import { language } from './language.ts';

const grammar = computed(() => grammarOf(language.value));

export const number = (amount: number, decimals = 0): string => grammar.value.number(amount, decimals);
export const percent = (share: number, decimals = 0): string => grammar.value.percent(share, decimals);

/** "10K", for an axis. */
export const compact = (amount: number): string => amount.toLocaleString(language.value, { notation: 'compact' });
