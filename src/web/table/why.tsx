// "Why?" after a loss: the hidden cards turned up, and the loops that sealed it.
import { type Loop, loopsOf } from '../../analysis/loops.ts';
import { rankOf } from '../../cards/card.ts';
import { CENTRE, pileNumber, reveal, type Table } from '../../games/table.ts';
import type { Moment } from '../../session/controller/moment.ts';
import type { Messages } from '../../text/messages.ts';
import { type Arrangement, spread, WAITING_Z } from '../board/piles.ts';
import { Arrows } from './drawings/Arrows.tsx';
import type { ClockBoardProps } from './drawings/ClockBoard.tsx';
import type { Words } from './Prompt.tsx';

interface Explanation extends Words {
  readonly table: Table;
  readonly board: Pick<ClockBoardProps, 'arrange' | 'over'>;
}

/** Every hidden card in view, with the bottom cards of the loops picked out. */
function markingLoops(loops: readonly Loop[]): Arrangement {
  return (frame, spot, pile, suits) => {
    const guilty = spot.part === 'waiting' && spot.depth === 0 && loops.flat().includes(pileNumber(spot.pile));
    return { ...spread(frame, spot, pile, suits), ...(guilty && { look: 'looped', z: WAITING_Z + 5 }) };
  };
}

export function explainLoss(moment: Moment, say: Messages['play']): Explanation {
  const table = reveal(moment.table, moment.round.session.deal.deck);
  const arrows = table.piles
    .slice(0, CENTRE - 1)
    .map(({ waiting: [bottom] }) => (bottom?.face ? rankOf(bottom.face) : CENTRE));
  const loops = loopsOf(arrows);
  return {
    title: say.why(loops.length),
    detail: loops.length ? say.whyDetail(loops) : '',
    table,
    board: {
      arrange: markingLoops(loops),
      over: (layout) => <Arrows layout={layout} arrows={arrows} loops={loops} loopsOnly />,
    },
  };
}
