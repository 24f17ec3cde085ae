import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { answerOf, deckFile } from '../../../tests/deck-files.ts';
import { readDecks } from '../../library/deals.ts';

/** What version 1.0.0 did with each file: + gave the decks that were meant, - refused it, x gave others. */
const released = readFileSync('tests/samples/release-decks.txt', 'utf8').replace(/\s/g, '');

test('every file that version 1.0.0 read rightly gives the same decks', () => {
  const numbers = [...released].flatMap((answer, number) => (answer === '+' ? number : []));
  expect(numbers.length).toBeGreaterThan(800);
  for (const number of numbers) {
    const file = deckFile(number);
    expect(answerOf(readDecks, file), `file ${number}`).toBe(file.meant);
  }
});
