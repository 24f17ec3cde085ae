import { type Grammar, grammarOf } from '../grammar.ts';

const english = grammarOf('en-GB');

export const number: Grammar['number'] = english.number;
export const percent: Grammar['percent'] = english.percent;
export const list: Grammar['list'] = english.list;

/** "1 card", "2,000 cards". */
export function count(amount: number, one: string, other = `${one}s`): string {
  return `${number(amount)} ${amount === 1 ? one : other}`;
}

const WORDS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** A small number as a word: "no", "one" … "twelve". */
export function word(amount: number): string {
  return WORDS[amount] ?? number(amount);
}
