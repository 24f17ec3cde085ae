import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { playedRound } from '../../tests/rounds.ts';
import { LARGEST_BACKUP, makeBackup, parseBackedUp, parseBackup } from './backup.ts';
import { entryOf } from './entry.ts';
import { makeRecord, parseSave } from './record.ts';
import { legalMoves } from './session.ts';
import { rowsOf } from './spreadsheet.ts';

const sample = (name) => readFileSync(new URL(`../../tests/samples/version-1/${name}`, import.meta.url), 'utf8');
const text = sample('backup.json');
const backup = parseBackup(text);
const refusal = (problem) => expect.objectContaining({ problem });

describe('what version 1 wrote', () => {
  it('opens as a backup, with every game ending as it did', () => {
    const entries = backup.history.map((record) => entryOf(parseBackedUp(record, 1)));
    expect(entries.map(({ game, outcome, moves }) => `${game} ${outcome} ${moves}`)).toEqual([
      'clock lost 49',
      'clock lost 51',
      'clock won 52',
      'clock lost 39',
      'clock won 52',
      'clock lost 50',
      'clock playing 9',
      'peek won 54',
      'ferris lost 2',
      'watch won 53',
      'grandfather won 59',
      'clock lost 12',
      'clock lost 40',
    ]);
    expect(backup.settings).toEqual({ back: 'plum', largeIndices: true });
  });

  it('loses no field of any record', () => {
    for (const record of [...backup.rounds, ...backup.history])
      expect(makeRecord(parseBackedUp(record, 1))).toMatchObject(record);
  });

  it('opens as a saved game, with its moves to redo', () => {
    const session = parseSave(JSON.parse(sample('save.json')));
    expect(session).toMatchObject({ cursor: 5, moves: { length: 7 } });
    expect(legalMoves(session)).toEqual([session.moves[5]]);
  });
});

describe('a backup', () => {
  it('comes back as it was written', () => {
    expect(makeBackup(backup).map(parseBackup)).toEqual([backup]);
  });

  it('is split into whole files rather than grow too large to import', () => {
    const files = makeBackup(backup, 2500);
    expect(files.length).toBeGreaterThan(2);
    for (const file of files) expect(Buffer.byteLength(file)).toBeLessThanOrEqual(2500);
    expect(files.flatMap((file) => parseBackup(file).history)).toEqual(backup.history);
    expect(files.flatMap((file) => parseBackup(file).rounds)).toEqual(backup.rounds);
  });

  it('holds 100,000 games of Clock in one file', () => {
    const history = Array.from({ length: 500 }, (_, i) =>
      makeRecord(playedRound(900_000_000 + i, { id: 'x'.repeat(36), elapsed: 100_000 })),
    );
    expect(makeBackup({ ...backup, history })[0].length * 200).toBeLessThan(LARGEST_BACKUP);
  });

  it.each([
    ['', { kind: 'not-a-backup' }],
    ['started,game\n', { kind: 'not-a-backup' }],
    ['null', { kind: 'not-a-backup' }],
    [sample('save.json'), { kind: 'not-a-backup' }],
    [text.slice(0, -40), { kind: 'cut-short' }],
    [text.replace('"format":1', '"format":2'), { kind: 'newer' }],
    [text.replace('"format":1', '"format":{"toString":1}'), { kind: 'damaged-backup', field: 'format' }],
    [text.replace('"format":1', '"format":"1"'), { kind: 'damaged-backup', field: 'format' }],
    [text.replace('"history"', '"story"'), { kind: 'damaged-backup', field: 'history' }],
  ])('is refused with its cause (%#)', (file, problem) => {
    expect(() => parseBackup(file)).toThrow(refusal(problem));
  });

  it('names a game that cannot be replayed', () => {
    const [record] = backup.history;
    expect(() => parseBackedUp({ ...record, moves: 'turn turn' }, 4)).toThrow(
      refusal({ kind: 'damaged-game', place: 4 }),
    );
    expect(() => parseBackedUp({ ...record, rules: 2 }, 4)).toThrow(refusal({ kind: 'newer' }));
  });
});

it('writes a row of the spreadsheet for each game', () => {
  const rows = rowsOf(
    [6, 7].map((place) => entryOf(parseBackedUp(backup.history[place], 1), place === 7 ? 2 : undefined)),
  );
  expect(rows.map(String)).toEqual([
    'started,game,mode,deal,origin,outcome,moves,cardsLeft,seconds,helped,exchanges,par',
    '2026-12-01T16:00:00.000Z,clock,play,pysol:5,random,unfinished,9,43,14,false,,',
    '2026-12-01T17:00:00.000Z,peek,play,pysol:2,arranged,won,54,0,81,false,2,2',
  ]);
});
