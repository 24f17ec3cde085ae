import { expect, test } from 'vitest';
import { parseCount } from './count.ts';

test.each(['1500000', '1,500,000', '1 500 000', '1\u202f500\u202f000', '１５０００００', '1.5e6', '1.5M', ' 1500k '])(
  'reads %s',
  (text) => expect(parseCount(text)).toBe(1_500_000),
);

test.each(['', '1.000', '1,00', '1.2345k', '-3', 'many'])('refuses "%s"', (text) =>
  expect(parseCount(text)).toBeUndefined(),
);
