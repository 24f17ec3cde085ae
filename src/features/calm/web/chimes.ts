import { changesBetween } from '../../../engine/changes.ts';
import type { Snapshot } from '../../../engine/controller/snapshot.ts';
import { CENTRE, HOURS, pileNumber } from '../../../engine/table.ts';
import { TRAVEL } from '../../../web/board/motion.ts';
import { host } from '../../../web/page/host.ts';
import { ENDING_DELAY } from '../../../web/table/commentary.ts';

const SOFT = 0.05;

/** The table's own notes, played softly, and with no rustle of cards and no alarm at a King. */
export function chime({ before, table, cause, outcome }: Snapshot, pace: number): void {
  if (cause !== 'move') return;
  const ending = ENDING_DELAY * pace;
  for (const { from, to } of changesBetween(before, table)) {
    if (from.part === 'placed' || to.part !== 'placed') continue;
    const landing = from.part === 'inPlay' ? (TRAVEL / 1000) * pace : ending;
    if (pileNumber(to.pile) === CENTRE) host.sound.bell(-12, landing, 2 * SOFT, 3);
    else host.sound.hour(pileNumber(to.pile), landing, SOFT);
  }
  if (outcome === 'won') for (const hour of HOURS) host.sound.hour(hour, ending + hour * 0.2, SOFT);
}
