import { expect, test } from 'vitest';
import { ferris } from '../../../catalogue/ferris.ts';
import { messages } from '../../../text/en/index.ts';
import { explain } from '../../../text/explain.ts';
import { requestOf } from '../../table/opening.ts';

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
