import { expect, it } from 'vitest';
import { playedRound } from '../../../../tests/rounds.ts';
import { positionOf, seek } from '../../../engine/session.ts';
import { en as text } from '../../../locales/english.ts';
import { captionOf } from './caption.ts';

function captions(game, options) {
  const { session } = playedRound('pysol:12', { game, options });
  const table = (move) => positionOf(seek(session, move)).table;
  return session.moves.map((_, move) => captionOf(game, table(move), table(move + 1), text));
}

it('tells Clock by its hours, and a ride by its gondolas', () => {
  expect(captions('clock', {}).join(' ')).toMatch(/goes to 8 o'clock\..*8 o'clock is finished/);
  const ride = captions('ferris', { riders: [3, 9], seconds: 0 });
  expect(ride.join(' ')).toMatch(/goes to gondola 8\..*Gondola\s\d+ blows up/);
  expect(ride.filter((caption) => !caption || /o'clock|centre/.test(caption))).toEqual([]);
});
