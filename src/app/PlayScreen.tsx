import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { InputError } from '../cards/input-error.ts';
import type { Controller } from '../engine/controller/controller.ts';
import type { Round } from '../engine/round.ts';
import type { GameId } from '../games/names.ts';
import { loadPresentation } from '../games/web/index.ts';
import { explain } from '../locales/explain.ts';
import { saves } from '../records/web/saves.ts';
import { showAddress } from '../web/page/address.ts';
import { useController } from '../web/page/controllers.ts';
import { host, openDialog } from '../web/page/host.ts';
import { text } from '../web/page/language.ts';
import { LoadFailure, Problem } from '../web/page/Page.tsx';
import { playing } from '../web/page/playing.ts';
import { type Link, makeGameLink } from '../web/platform/links.ts';
import { DealMenu } from '../web/table/Controls.tsx';
import { openController, requestOf } from '../web/table/opening.ts';
import { Sharing } from '../web/table/sharing.ts';
import { LoadResult } from '../web/table/stored-result.ts';
import { Table } from '../web/table/Table.tsx';
import { lazy } from '../web/ui/lazy.tsx';

const DealDialog = lazy(() => import('./DealDialog.tsx').then((file) => file.DealDialog));
const ShareDialog = lazy(() => import('./share/ShareDialog.tsx').then((file) => file.ShareDialog));
const share = () => playing.value && openDialog(<ShareDialog round={playing.value.controller.round} />);
const openDealMenu = () => playing.value && openDialog(<DealDialog {...playing.value} share={share} />);

// If the download fails, the player can still play, from the first level.
const history = () =>
  import('../records/web/played.ts').then(
    async (file) => (await file.loadPlayed()).history,
    () => [],
  );

const loadResult = (round: Round) =>
  import('../records/web/played.ts').then(
    (file) => file.loadResult(round),
    () => undefined,
  );

/** The game of the round in progress that was last on the table. */
async function gameInProgress(): Promise<string | undefined> {
  return (await saves.inProgress()).find(({ mode }) => mode === 'play')?.game;
}

/** Keeps the round's link in the address bar. A game in progress stays in the history, for the Back button. */
function followAddress(controller: Controller): () => void {
  let shown: string | undefined;
  function show() {
    const { snapshot, left } = controller.view;
    const { id, session } = snapshot.round;
    if (id !== shown)
      showAddress(
        makeGameLink(session.game.id, session.deal.name, session.options),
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
    const [presentation, resumed = game] = await Promise.all([
      loadPresentation(game, host.language),
      link.screen ? game : gameInProgress(),
    ]);
    // The bare address opens the game last played, unless the round to come back to is another game's.
    if (resumed !== game) return void location.replace(`#/${resumed}`);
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
        <LoadResult value={loadResult}>
          <Table controller={opened.controller} Game={opened.presentation.Game} />
        </LoadResult>
      </Sharing>
    </DealMenu>
  );
}
