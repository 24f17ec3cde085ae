import { describe, expect, it } from 'vitest';
import { parseDeal } from '../cards/deal.ts';
import { GAME_IDS } from '../games/list.ts';
import { makeRecord, makeSave, parseRecord, parseSave } from './record.ts';
import { legalMoves, play, startSession, undo } from './session.ts';

function roundOf(game, moves) {
  let session = startSession(game, parseDeal('pysol:7'), { riders: [2, 5] });
  for (let i = 0; i < moves && legalMoves(session).length > 0; i++) session = play(session, legalMoves(session)[0]);
  return {
    id: 'a',
    session,
    origin: 'chosen',
    mode: 'play',
    startedAt: 5,
    elapsed: 9,
    helped: true,
    missed: [1],
    stuck: true,
    notes: { riddle: 'caught', ruledOut: [2] },
  };
}

const good = makeRecord(roundOf('clock', 3));
const refusal = (problem) => expect.objectContaining({ problem });

describe('a record', () => {
  it.each(GAME_IDS)('of %s comes back through JSON with its moves to redo', (game) => {
    const played = roundOf(game, 6);
    const round = { ...played, session: undo(undo(played.session)) };
    expect(parseRecord(JSON.parse(JSON.stringify(makeRecord(round))))).toEqual(round);
    expect(parseSave(makeSave(round.session))).toEqual(round.session);
  });

  it('takes its cards from the deck, whatever the deal is called', () => {
    expect(parseSave({ ...good, deal: '1' }).deal).toEqual({ name: '1', deck: parseDeal('pysol:7').deck });
  });

  it.each([null, 'save', [], {}])('is not %j', (value) => {
    expect(() => parseRecord(value)).toThrow(refusal({ kind: 'not-a-save' }));
  });

  it.each([{ format: 2, moves: {} }, { rules: 2 }])('is newer with %j', (change) => {
    expect(() => parseRecord({ ...good, ...change })).toThrow(refusal({ kind: 'newer' }));
  });

  it.each([
    ['deck', good.deck.slice(1)],
    ['cursor', 4],
    ['cursor', -1],
    ['game', 'constructor'],
    ['options', { riders: 'all' }],
    ['startedAt', 9e15],
    ['id', undefined],
  ])('names a damaged %s', (field, value) => {
    expect(() => parseRecord({ ...good, [field]: value })).toThrow(refusal({ kind: 'damaged', field }));
  });

  it('names an illegal move, even one that waits for redo', () => {
    expect(() => parseRecord({ ...good, moves: `${good.moves} turn` })).toThrow(
      refusal({ kind: 'illegal-saved-move', move: 'turn', place: 4 }),
    );
  });
});
