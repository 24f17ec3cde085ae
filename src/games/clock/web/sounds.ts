import type { Snapshot } from '../../../engine/controller/snapshot.ts';
import { countsOf } from '../../../engine/counts.ts';
import { TRAVEL } from '../../../web/board/motion.ts';
import type { Sound } from '../../../web/platform/sound.ts';
import { ENDING_DELAY } from '../../../web/table/commentary.ts';

/** Seconds from one stroke of the hour bell to the next. */
const STROKE = 0.5;

/** After the third King each card turns with a heartbeat, and a loss strikes the hours that were finished. */
export function soundEnding(sound: Sound, { cause, outcome, table }: Snapshot, tense: boolean, pace: number): void {
  if (cause !== 'move' || pace === 0) return;
  if (tense) for (const beat of [0, 0.19]) sound.rustle(70, (TRAVEL / 1000) * pace + beat, 2.2, 0.16);
  if (outcome !== 'lost') return;
  for (const stroke of countsOf(table).finished.keys()) sound.bell(0, ENDING_DELAY + stroke * STROKE, 0.17, 1.6);
}
