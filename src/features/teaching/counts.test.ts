import { expect, test } from 'vitest';
import { readCount } from './counts.ts';

test.each([
  '1000000',
  ' 1,000,000 ',
  '1.000.000',
  '1\u202f000\u202f000',
  '1e6',
  '1M',
  '1 million',
  '1,0 Mio.',
  '1000 mil',
  '100万',
  '1000k',
  '#1000000',
  '１００００００',
])('%j is a million', (typed) => expect(readCount(typed)).toBe(1e6));

test.each(['', '-3', '2.5', '1,00', '1,000.000', '0x10', 'ten', '1 billion', 'Infinity'])('%j is no count', (typed) => {
  expect(readCount(typed)).toBeNaN();
});
