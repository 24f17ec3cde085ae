import { describe, expect, it } from 'vitest';
import { parseDeal } from '../cards/deal.ts';
import { GAMES } from '../games/index.ts';
import { GAME_IDS } from '../games/names.ts';
import { parseRound } from '../records/entry.ts';
import { makeRecord } from './record.ts';
import { makeSave, parseSave } from './save.ts';
import { legalMoves, play, startSession, undo } from './session.ts';

function roundOf(game, moves) {
  let session = startSession(GAMES[game], parseDeal('pysol:7'), { riders: [2, 5] });
  for (let i = 0; i < moves && legalMoves(session).length > 0; i++) session = play(session, legalMoves(session)[0]);
  return {
    id: 'a',
    session,
    origin: 'chosen',
    mode: 'play',
    startedAt: 5,
    elapsed: 9,
    helped: true,
    status: 'abandoned',
    shownAt: 7,
    revision: 3,
    playedOn: ['2027-01-15+09:00'],
    replaces: { deal: '7', id: 'b' },
    notes: { riddle: 'caught', ruledOut: [2] },
  };
}

const good = makeRecord(roundOf('clock', 3));
const refusal = (problem) => expect.objectContaining({ problem });

describe('a record', () => {
  it.each(GAME_IDS)('of %s comes back through JSON with its moves to redo', (game) => {
    const played = roundOf(game, 6);
    const round = { ...played, session: undo(undo(played.session)) };
    expect(parseRound(JSON.parse(JSON.stringify(makeRecord(round))))).toEqual(round);
    expect(parseSave(makeSave(round.session), GAMES)).toEqual(round.session);
  });

  it('takes its cards from the deck, whatever the deal is called', () => {
    expect(parseSave({ ...good, deal: '1' }, GAMES).deal).toEqual({ name: '1', deck: parseDeal('pysol:7').deck });
  });

  it.each([null, 'save', [], {}])('is not %j', (value) => {
    expect(() => parseRound(value)).toThrow(refusal({ kind: 'not-a-save' }));
  });

  it.each([{ format: 2, moves: {} }, { rules: 2 }])('is newer with %j', (change) => {
    expect(() => parseRound({ ...good, ...change })).toThrow(refusal({ kind: 'newer' }));
  });

  it.each([
    ['deck', good.deck.slice(1)],
    ['cursor', 4],
    ['cursor', -1],
    ['game', 'constructor'],
    ['options', { riders: 'all' }],
    ['startedAt', 9e15],
    ['id', undefined],
    ['status', 'drawn'],
  ])('names a damaged %s', (field, value) => {
    expect(() => parseRound({ ...good, [field]: value })).toThrow(refusal({ kind: 'damaged', field }));
  });

  it('names an illegal move, even one that waits for redo', () => {
    expect(() => parseRound({ ...good, moves: `${good.moves} turn` })).toThrow(
      refusal({ kind: 'illegal-saved-move', move: 'turn', place: 4 }),
    );
  });
});
