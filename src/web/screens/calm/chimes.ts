import { changesBetween } from '../../../games/changes.ts';
import { CENTRE, HOURS, pileNumber } from '../../../games/table.ts';
import type { Moment } from '../../../session/controller/moment.ts';
import { TRAVEL } from '../../board/motion.ts';
import { host } from '../../page/host.ts';
import { ENDING_DELAY } from '../../table/commentary.ts';

const SOFT = 0.05;

/** The table's own notes, played softly, and with no rustle of cards and no alarm at a King. */
export function chime({ before, table, cause, outcome }: Moment, pace: number): void {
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
