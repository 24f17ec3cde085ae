import { expect, test } from 'vitest';
import { en as messages } from '../../../locales/english.ts';
import { explain } from '../../../locales/explain.ts';
import { requestOf } from '../../../web/table/opening.ts';
import { ferris } from '../index.ts';

function refusalOf(query) {
  try {
    requestOf({ game: ferris }, {}, { rest: '7', query: new URLSearchParams(query) });
  } catch (error) {
    return explain(error, messages);
  }
}

test.each([
  ['riders=1,1', '"1,1" cannot be the riders'],
  ['riders=one', '"one" cannot be the riders'],
  ['seconds=soon', '"soon" cannot be the countdown'],
  ['seconds=', '"" cannot be the countdown'],
])('a link with %s says what is wrong', (query, message) => expect(refusalOf(query)).toContain(message));
