// The rules send the last King home with the move that turns it, but in a lesson the child places every card.
// So that move is only shown at first, and is played once the King is home and its try can be scored with the rest.
import { useMemo } from 'preact/hooks';
import { at, isCard, rankOf } from '../../../cards/card.ts';
import { CENTRE, hourName, pileAt, type Table } from '../../../games/table.ts';
import type { Moment } from '../../../session/controller/moment.ts';
import { legalMoves, outcomeOf, play, type Session, tableOf } from '../../../session/session.ts';
import { useMomentState } from '../../table/moment-state.ts';
import type { GameProps } from '../../table/presentation.ts';

/** A finished game's table, with the last King back on the pile that it was turned from. */
function kingInPlay(session: Session): Table {
  const table = tableOf(session);
  const centre = pileAt(table, hourName(CENTRE));
  const { id } = at(centre.placed, -1);
  const lastPlayed = at(session.moves, session.cursor - 1).slice(0, 2);
  return {
    piles: table.piles.map((pile) => (pile === centre ? { ...pile, placed: pile.placed.slice(0, -1) } : pile)),
    inPlay: { id, face: at(session.deal.deck, id), from: hourName(isCard(lastPlayed) ? rankOf(lastPlayed) : CENTRE) },
  };
}

/** The moment as the child sees it, and the way to send its card home. */
export function useLastKing({ controller, view: { moment, notes } }: GameProps): [Moment, () => void] {
  const { round } = moment;
  const [justTurned, setTurned] = useMomentState<true>(moment);
  const turned = justTurned || notes.lastKing === 'turned';
  const next = useMemo(() => legalMoves(round.session).reduce(play, round.session), [moment]);

  const shown = useMemo((): Moment => {
    if (moment.outcome !== 'playing') return moment.cause === 'move' ? { ...moment, before: kingInPlay(next) } : moment;
    if (!turned || outcomeOf(next) === 'playing') return moment;
    const table = kingInPlay(next);
    const step = justTurned
      ? ({ before: moment.table, cause: 'move' } as const)
      : ({ before: table, cause: 'resume' } as const);
    return { ...moment, ...step, table, round: { ...round, session: next } };
  }, [moment, turned]);

  function place() {
    if (turned || outcomeOf(next) === 'playing') return controller.play(...legalMoves(round.session));
    controller.amend({ notes: { lastKing: 'turned' } });
    setTurned(true);
  }
  return [shown, place];
}
