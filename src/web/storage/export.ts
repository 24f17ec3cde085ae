import Papa from 'papaparse';
import { type Backup, makeBackup } from '../../session/backup.ts';
import { makeRecord, parseRecord } from '../../session/record.ts';
import { rowsOf } from '../../session/spreadsheet.ts';
import { recordIn, withDatabase } from './database.ts';
import { loadHistory } from './history.ts';
import { raise } from './notices.ts';
import { recentRounds } from './recent.ts';
import { inSlices, type Progress } from './slices.ts';

/** The text of each backup file: one, unless the history is very long. */
export function exportBackup(settings: Backup['settings'], onProgress: Progress): Promise<readonly string[]> {
  return withDatabase(async (database) => {
    const recent = await recentRounds(database);
    const [values, setAside] = await Promise.all([database.getAll('history'), database.getAll('aside')]);
    const history: unknown[] = [];
    // One damaged game would have the whole file refused on the day it is needed.
    await inSlices(values, onProgress, (value) => {
      try {
        history.push(makeRecord(parseRecord(recordIn(value))));
      } catch {
        raise('set-aside');
        setAside.push(value);
      }
    });
    return makeBackup({
      settings,
      current: recent.filter(({ current }) => current).map(({ round }) => round.id),
      rounds: recent.map(({ round }) => makeRecord(round)),
      setAside,
      papers: await database.getAll('papers'),
      history,
    });
  });
}

export async function exportSpreadsheet(): Promise<string> {
  return `\ufeff${Papa.unparse(rowsOf(await loadHistory()), { escapeFormulae: true })}\r\n`;
}
