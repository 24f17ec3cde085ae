import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { InputError } from '../../cards/input-error.ts';
import type { GameId } from '../../games/list.ts';
import { explain } from '../../text/explain.ts';
import { loadPresentation } from '../games/presentations.ts';
import { showAddress } from '../page/address.ts';
import { holdKeys, releaseKeys } from '../page/keys.ts';
import { text } from '../page/language.ts';
import { LoadFailure, Problem } from '../page/Page.tsx';
import { type Link, makeGameLink } from '../platform/links.ts';
import { takeSeat } from './open.ts';
import { playing } from './playing.ts';
import type { Seat } from './seat.ts';

/** Keeps the deal's link in the address bar. A game left unfinished stays in the history, for the Back button. */
function followAddress(seat: Seat): () => void {
  let unfinished = false;
  return seat.scene.subscribe(({ round: { session }, outcome, cause }) => {
    showAddress(makeGameLink(session.game, session.deal.name, session.options), cause === 'deal' && unfinished);
    unfinished = outcome === 'playing' && session.cursor > 0;
  });
}

export function PlayScreen({ game, link }: { readonly game: GameId; readonly link: Link }): JSX.Element | null {
  const [failure, setFailure] = useState<{ error: unknown }>();

  useLayoutEffect(() => {
    let wanted = true;
    let leave: (() => void) | undefined;
    holdKeys();
    setFailure(undefined);
    async function open() {
      const presentation = await loadPresentation(game);
      const seat = await takeSeat('play', game, link, presentation);
      if (!wanted) return seat.leave();
      const stopFollowing = followAddress(seat);
      leave = () => {
        stopFollowing();
        seat.leave();
      };
      playing.value = { seat, presentation };
    }
    open().catch((error) => wanted && setFailure({ error }));
    return () => {
      wanted = false;
      leave?.();
      playing.value = undefined;
    };
  }, [game, link]);

  const now = playing.value;
  useLayoutEffect(() => {
    // The board is drawn one render later, once its room has been measured.
    if (now || failure) queueMicrotask(releaseKeys);
  }, [now, failure]);

  if (failure)
    return failure.error instanceof InputError ? (
      <Problem message={explain(failure.error, text.value)} game={game} />
    ) : (
      <LoadFailure />
    );
  return now ? <now.presentation.Game seat={now.seat} /> : null;
}
