import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { openBackup } from '../../../tests/rounds.ts';
import { parseSave } from '../../engine/save.ts';
import { legalMoves } from '../../engine/session.ts';
import { GAMES } from '../../games/index.ts';
import { albumOf } from '../album.ts';
import { valuesOf } from '../classes.ts';
import { datesPlayed } from '../days.ts';
import { historyOf, inProgressOf } from '../results.ts';
import { migrateDump, migrateUnsent } from './database.ts';
import { migrateRound } from './format-1.ts';

const sample = (name) => readFileSync(`tests/samples/${name}`, 'utf8');
const entriesIn = ({ rounds }) => rounds.map(({ entry }) => entry);
afterEach(() => vi.unstubAllEnvs());

function openDatabase(name) {
  const stores = JSON.parse(sample(`${name}/database.json`));
  const values = (store) => (stores[store] ?? []).map(([, value]) => value);
  return migrateDump({
    settings: JSON.parse(stores.localStorage?.['clock-solitaire.settings.1'] ?? '{}'),
    places: stores.current.map(([key]) => key),
    marks: values('current'),
    ...Object.fromEntries(['rounds', 'history', 'papers', 'aside'].map((store) => [store, values(store)])),
  });
}

it.each(['version-1', 'database-2', 'zones', 'classes-and-children'])(
  'no round of %s loses a move or a note',
  (name) => {
    const text = sample(`${name}/backup.json`);
    const { rounds, setAside } = openBackup(text);
    const old = JSON.parse(text);
    for (const { id, deck, options, moves, startedAt, helped, notes = {} } of [...old.rounds, ...old.history]) {
      const { playedOn: _, zones: __, upTo: ___, ...kept } = notes;
      const migrated = rounds.find(({ record }) => record.id === id).record;
      expect(migrated).toMatchObject({ deck, options, moves, startedAt, helped, notes: kept });
    }
    expect(setAside).toEqual([]);
  },
);

describe('what version 1 wrote', () => {
  it('opens as a backup, with every game ending as it did', () => {
    const backup = openBackup(sample('version-1/backup.json'));
    expect(historyOf(entriesIn(backup)).map(({ game, outcome, moves }) => `${game} ${outcome} ${moves}`)).toEqual([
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

  it('opens as a saved game, with its moves to redo', () => {
    const session = parseSave(JSON.parse(sample('version-1/save.json')), GAMES);
    expect(session).toMatchObject({ cursor: 5, moves: { length: 7 } });
    expect(legalMoves(session)).toEqual([session.moves[5]]);
  });

  it.each([
    ['7', '2027-01-15+09:00'],
    ['daily:2027-01-14', '2027-01-14+09:00'],
    ['daily:2027-01-10', '2027-01-15+09:00'],
  ])('has the date of its start, or of its deal if it can have been that day: %s', (deal, date) => {
    vi.stubEnv('TZ', 'Asia/Tokyo');
    const [record] = JSON.parse(sample('version-1/backup.json')).history;
    expect(migrateRound({ ...record, deal, startedAt: Date.parse('2027-01-14T22:00Z') }).record.playedOn).toEqual([
      date,
    ]);
  });
});

describe.each([
  ['backup', openBackup(sample('classes-and-children/backup.json'))],
  ['database', openDatabase('classes-and-children')],
])('the %s with classes and children', (_, contents) => {
  const entries = entriesIn(contents);
  const history = historyOf(entries);
  const documents = (wanted) => contents.documents.filter(({ kind }) => kind === wanted).map(({ value }) => value);

  it('keeps a forfeit as a loss, and a dead end as one', () => {
    const peek = entries.filter(({ game }) => game === 'peek');
    expect(peek.map(({ deal, status }) => `${deal} ${status}`)).toEqual(['7 lost', '8 playing']);
  });

  it('counts the Replay of an unfinished day as its result, with its face', () => {
    const day = history.filter(({ deal }) => deal === 'daily:2026-12-27');
    expect(day.map(({ origin, status }) => `${origin} ${status}`)).toEqual(['daily abandoned', 'daily lost']);
    expect(albumOf(history, '2026-12-28').found).toBe(2);
  });

  it('has the games in progress, the last on the table first', () => {
    const deals = inProgressOf(entries).flatMap(({ mode, deal }) => (mode === 'play' ? deal : []));
    expect(deals).toEqual(['7', 'daily:2026-12-28', '20000022', '8']);
  });

  it('has the levels, the days and the dates played', () => {
    const solved = history
      .filter(({ outcome }) => outcome === 'won')
      .flatMap(({ score }) => score.level ?? score.day ?? []);
    expect(solved).toEqual([1, 5, 12, 20261226, 20261227]);
    expect([...datesPlayed(entries)].sort()).toEqual(['2026-12-26', '2026-12-27', '2026-12-28']);
  });

  it('has the tallies and the stickers', () => {
    expect(documents('class').map((one) => valuesOf(one.entries).length)).toEqual([6, 2]);
    expect(documents('child').map(({ stickers }) => stickers)).toEqual([[1, 2, 3, 4], []]);
  });
});

it('sets a damaged round of an old database aside, and opens the rest', () => {
  const [record] = JSON.parse(sample('version-1/backup.json')).history;
  const damaged = { record: { ...record, id: 'other', moves: 'turn turn' } };
  const empty = { settings: {}, rounds: [], places: [], marks: [], papers: [], aside: [] };
  expect(migrateDump({ ...empty, history: [{ record }, damaged, 'rubbish'] })).toMatchObject({
    rounds: [{ record: { id: record.id } }],
    setAside: [damaged, 'rubbish'],
  });
});

it('takes the moves and the ending that an old page set down', () => {
  const { rounds, history } = JSON.parse(sample('version-1/backup.json'));
  const writes = [
    { record: history[0], result: history[0], claim: 'moved' },
    { record: rounds[0], claim: 'moved' },
  ];
  expect(migrateUnsent(JSON.stringify(writes), {})).toMatchObject([
    { id: history[0].id, status: 'lost' },
    { id: rounds[0].id, status: 'playing' },
  ]);
});
