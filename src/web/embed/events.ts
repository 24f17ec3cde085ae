import type { Controller } from '../../session/controller/controller.ts';
import type { ClockSolitaireDetail } from './public.d.ts';

export type Report = (type: 'move' | 'finish', detail: ClockSolitaireDetail) => void;

/** Tells of each move and each ending as it is shown. */
export function reportPlay(controller: Controller, report: Report): void {
  let last = controller.view.moment;
  controller.subscribe(({ moment }) => {
    const before = last;
    last = moment;
    if (moment === before || moment.cause !== 'move') return;
    const { game, deal } = moment.round.session;
    // A dead end is no loss until she gives up.
    const outcome = moment.over ? moment.outcome : 'playing';
    const detail = { game, deal: deal.name, outcome, moves: moment.played.length };
    if (moment.played.length !== before.played.length) report('move', detail);
    if (moment.over && !before.over) report('finish', detail);
  });
}
