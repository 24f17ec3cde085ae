import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { openBackup, playedRound } from '../../tests/rounds.ts';
import { makeRecord } from '../engine/record.ts';
import { LARGEST_BACKUP, makeBackup } from './backup.ts';
import { rowsOf } from './spreadsheet.ts';

const sample = (name) => readFileSync(`tests/samples/${name}`, 'utf8');
const refusal = (problem) => expect.objectContaining({ problem });

function contentsOf(file) {
  const read = openBackup(file);
  return { ...read, rounds: read.rounds.map(({ record }) => record).sort((a, b) => a.startedAt - b.startedAt) };
}

const backup = contentsOf(sample('database-2/backup.json'));
const [text] = makeBackup(backup);

describe('a backup', () => {
  it('comes back as it was written', () => {
    expect(contentsOf(text)).toEqual(backup);
  });

  it('is split into whole files rather than grow too large to import', () => {
    const long = { ...backup, rounds: Array.from({ length: 20 }, (_, i) => makeRecord(playedRound(i + 1))) };
    const files = makeBackup(long, 4000);
    expect(files.length).toBeGreaterThan(2);
    for (const file of files) expect(Buffer.byteLength(file)).toBeLessThanOrEqual(4000);
    expect(files.flatMap((file) => contentsOf(file).rounds)).toEqual(long.rounds);
    expect(files.flatMap((file) => contentsOf(file).documents)).toEqual(long.documents);
  });

  it('holds 100,000 games of Clock in one file', () => {
    const rounds = Array.from({ length: 500 }, (_, i) =>
      makeRecord(playedRound(900_000_000 + i, { id: 'x'.repeat(14), elapsed: 100_000 })),
    );
    expect(makeBackup({ ...backup, rounds })[0].length * 200).toBeLessThan(LARGEST_BACKUP);
  });

  it.each([
    ['', { kind: 'not-a-backup' }],
    ['started,game\n', { kind: 'not-a-backup' }],
    ['null', { kind: 'not-a-backup' }],
    [sample('version-1/save.json'), { kind: 'not-a-backup' }],
    [text.slice(0, -40), { kind: 'cut-short' }],
    [text.replace('"format":2', '"format":3'), { kind: 'newer' }],
    [text.replace('"format":2', '"format":{"toString":1}'), { kind: 'damaged-backup', field: 'format' }],
    [text.replace('"format":2', '"format":"2"'), { kind: 'damaged-backup', field: 'format' }],
    [text.replace('"history"', '"story"'), { kind: 'damaged-backup', field: 'history' }],
    [text.replace('"guesses"', '"hunches"'), { kind: 'damaged-backup', field: 'papers' }],
  ])('is refused with its cause (%#)', (file, problem) => {
    expect(() => openBackup(file)).toThrow(refusal(problem));
  });

  it.each([
    [{ moves: 'turn turn' }, { kind: 'damaged-game', place: 2 }],
    [{ status: 'won' }, { kind: 'damaged-game', place: 2 }],
    [{ rules: 2 }, { kind: 'newer' }],
  ])('names a game with %j', (change, problem) => {
    const record = makeRecord(playedRound('pysol:6'));
    const [file] = makeBackup({ ...backup, rounds: [record, { ...record, ...change }] });
    expect(() => openBackup(file)).toThrow(refusal(problem));
  });
});

it('writes a row of the spreadsheet for each game', () => {
  const entries = openBackup(sample('version-1/backup.json')).rounds.map(({ entry }) => entry);
  expect(rowsOf(entries.slice(6, 8)).map(String)).toEqual([
    'started,game,mode,deal,origin,outcome,moves,cardsLeft,seconds,helped,exchanges,par',
    '2026-12-01T16:00:00.000Z,clock,play,pysol:5,random,unfinished,9,43,14,false,,',
    '2026-12-01T17:00:00.000Z,peek,play,pysol:2,arranged,won,54,0,81,false,2,2',
  ]);
});
