import type { Controller } from '../engine/controller/controller.ts';
import type { ClockSolitaireDetail } from './public.d.ts';

export type Report = (type: 'move' | 'finish', detail: ClockSolitaireDetail) => void;

/** Tells of each move and each ending as it is shown. */
export function reportPlay(controller: Controller, report: Report): void {
  let last = controller.view.snapshot;
  controller.subscribe(({ snapshot }) => {
    const before = last;
    last = snapshot;
    if (snapshot === before || snapshot.cause !== 'move') return;
    const { game, deal } = snapshot.round.session;
    // A dead end is no loss until the player gives up.
    const outcome = snapshot.over ? snapshot.outcome : 'playing';
    const detail = { game: game.id, deal: deal.name, outcome, moves: snapshot.played.length };
    if (snapshot.played.length !== before.played.length) report('move', detail);
    if (snapshot.over && !before.over) report('finish', detail);
  });
}
