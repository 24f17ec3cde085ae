import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { InputError } from '../../cards/input-error.ts';
import type { GameId } from '../../games/list.ts';
import type { Controller } from '../../session/controller/controller.ts';
import { explain } from '../../text/explain.ts';
import { loadPresentation } from '../games/presentations.ts';
import { showAddress } from '../page/address.ts';
import { useController } from '../page/controllers.ts';
import { host, openDialog } from '../page/host.ts';
import { text } from '../page/language.ts';
import { LoadFailure, Problem } from '../page/Page.tsx';
import { playing } from '../page/playing.ts';
import { saves } from '../page/saves.ts';
import { type Link, makeGameLink } from '../platform/links.ts';
import { DealMenu } from '../table/Controls.tsx';
import { openController, requestOf } from '../table/opening.ts';
import { Sharing } from '../table/sharing.ts';
import { Table } from '../table/Table.tsx';
import { lazy } from '../ui/lazy.tsx';

const DealDialog = lazy(() => import('./DealDialog.tsx').then((file) => file.DealDialog));
const ShareDialog = lazy(() => import('./share/ShareDialog.tsx').then((file) => file.ShareDialog));
const share = () => playing.value && openDialog(<ShareDialog round={playing.value.controller.round} />);
const openDealMenu = () => playing.value && openDialog(<DealDialog {...playing.value} share={share} />);

// Without storage she can still play, from the first level.
const history = () => import('../storage/history.ts').then((file) => file.loadHistory()).catch(() => []);

/** Keeps the round's link in the address bar. A game in progress stays in the history, for the Back button. */
function followAddress(controller: Controller): () => void {
  let shown: string | undefined;
  function show() {
    const { moment, left } = controller.view;
    const { id, session } = moment.round;
    if (id !== shown)
      showAddress(
        makeGameLink(session.game, session.deal.name, session.options),
        shown !== undefined && left?.id === shown,
        id,
      );
    shown = id;
  }
  show();
  return controller.subscribe(show);
}

export function PlayScreen({ game, link }: { readonly game: GameId; readonly link: Link }): JSX.Element | null {
  const { opened, error } = useController(link, async () => {
    host.keyboard.hold();
    const presentation = await loadPresentation(game, host.language);
    const rules = { ...presentation, history };
    const controller = await openController(rules, host, saves, 'play', requestOf(rules, host, link));
    return { controller, presentation };
  });

  useLayoutEffect(() => {
    if (error) host.keyboard.release();
    if (!opened) return;
    playing.value = opened;
    const stopFollowing = followAddress(opened.controller);
    return () => {
      stopFollowing();
      playing.value = undefined;
    };
  }, [opened, error]);

  if (error instanceof InputError) return <Problem message={explain(error, text.value)} game={game} />;
  if (!opened) return error ? <LoadFailure /> : null;
  return (
    <DealMenu value={openDealMenu}>
      <Sharing value={share}>
        <Table controller={opened.controller} Game={opened.presentation.Game} />
      </Sharing>
    </DealMenu>
  );
}
