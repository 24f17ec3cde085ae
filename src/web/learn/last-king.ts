// The rules send the last King home by themselves, but in a lesson the child places every card.
import { useMemo, useState } from 'preact/hooks';
import { at, isCard, rankOf } from '../../cards/card.ts';
import { CENTRE, hourName, pileAt, type Table } from '../../games/table.ts';
import type { Scene } from '../play/seat.ts';

/** A finished game's table, with the last King back on the pile that it was turned from. */
function kingInPlay({ table, round: { session } }: Scene): Table {
  const centre = pileAt(table, hourName(CENTRE));
  const { id } = at(centre.placed, -1);
  const lastPlayed = at(session.moves, session.cursor - 1).slice(0, 2);
  return {
    piles: table.piles.map((pile) => (pile === centre ? { ...pile, placed: pile.placed.slice(0, -1) } : pile)),
    inPlay: { id, face: at(session.deal.deck, id), from: hourName(isCard(lastPlayed) ? rankOf(lastPlayed) : CENTRE) },
  };
}

/** The scene as the child sees it, and the way to send the last King home. */
export function useLastKing(scene: Scene): [Scene, () => void] {
  const [placedIn, setPlacedIn] = useState<Scene>();
  const placed = placedIn === scene;
  const shown = useMemo((): Scene => {
    if (scene.outcome === 'playing') return scene;
    if (placed) return { ...scene, before: kingInPlay(scene), cause: 'move' };
    return history.state === scene.round.id ? scene : { ...scene, table: kingInPlay(scene), outcome: 'playing' };
  }, [scene, placed]);

  function place() {
    setPlacedIn(scene);
    // This step is no move, so the save cannot hold it; the page's place in the history keeps it through a reload.
    history.replaceState(scene.round.id, '');
  }
  return [shown, place];
}
