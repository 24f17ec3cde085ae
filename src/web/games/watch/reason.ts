import { playWatch } from '../../../analysis/playout.ts';
import { parseWatchMove } from '../../../games/watch.ts';
import type { Moment } from '../../../session/controller/moment.ts';
import type { Messages } from '../../../text/messages.ts';
import type { Words } from '../../table/Prompt.tsx';

/** A loss that the best choice would have avoided was not sealed by any loop. */
export function reasonFor({ deck }: Moment, say: Messages['watch']): Words | undefined {
  const { won, exchange } = playWatch(deck);
  const best = won && exchange ? parseWatchMove(exchange) : undefined;
  return best && { title: say.otherCard, detail: say.wouldHaveWon(best.hour) };
}
