import { useEffect } from 'preact/hooks';
import { changesBetween } from '../../../games/changes.ts';
import { isHour, pileNumber } from '../../../games/table.ts';
import type { Moment } from '../../../session/controller/moment.ts';
import { TRAVEL } from '../../board/motion.ts';
import { useHost } from '../../platform/host.ts';
import { ENDING_DELAY, soundMoment } from '../../table/commentary.ts';

export function useSounds(moment: Moment): void {
  const { sound } = useHost();
  useEffect(() => {
    if (moment.cause !== 'move') return soundMoment(sound, moment);
    const [change] = changesBetween(moment.before, moment.table);
    sound.rustle();
    if (change && isHour(change.to.pile)) sound.hour(pileNumber(change.to.pile), TRAVEL / 1000);
    if (moment.deadEnd) sound.bell(-5, ENDING_DELAY / 2, 0.08, 2);
    if (moment.outcome === 'won') sound.win(ENDING_DELAY);
  }, [moment]);
}
