// The rules send the last King home with the move that turns it, but in a lesson the child places every card.
// So that move is only shown at first, and is played once the King is home and its try can be scored with the rest.
import { useMemo } from 'preact/hooks';
import { at, isCard, rankOf } from '../../../cards/card.ts';
import { CENTRE, hourName, pileAt, type Table } from '../../../games/table.ts';
import { legalMoves, outcomeOf, play, type Session, tableOf } from '../../../session/session.ts';
import { useSceneState } from '../../table/scene-state.ts';
import type { Scene, Seat } from '../../table/seat.ts';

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

/** The scene as the child sees it, and the way to send its card home. */
export function useLastKing(seat: Seat): [Scene, () => void] {
  const scene = seat.scene.value;
  const { round } = scene;
  const [justTurned, setTurned] = useSceneState<true>(scene);
  // The save cannot hold half a move, so the page's place in the history keeps it through a reload.
  const turned = justTurned || history.state === round.id;
  const next = useMemo(() => legalMoves(round.session).reduce(play, round.session), [scene]);

  const shown = useMemo((): Scene => {
    if (scene.outcome !== 'playing') return scene.cause === 'move' ? { ...scene, before: kingInPlay(next) } : scene;
    if (!turned || outcomeOf(next) === 'playing') return scene;
    const table = kingInPlay(next);
    const step = justTurned
      ? ({ before: scene.table, cause: 'move' } as const)
      : ({ before: table, cause: 'resume' } as const);
    return { ...scene, ...step, table, round: { ...round, session: next } };
  }, [scene, turned]);

  function place() {
    if (turned || outcomeOf(next) === 'playing') return seat.play(...legalMoves(round.session));
    history.replaceState(round.id, '');
    setTurned(true);
  }
  return [shown, place];
}
