import './shell.css';
import './reward/room.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { EndingReward, type RewardProps } from '../games/clock/web/reward.ts';
import { findGame, GAME_IDS } from '../games/names.ts';
import { link } from '../web/page/address.ts';
import { closeDialog, host } from '../web/page/host.ts';
import { text } from '../web/page/language.ts';
import { Problem } from '../web/page/Page.tsx';
import { setting } from '../web/page/settings.ts';
import { lazy } from '../web/ui/lazy.tsx';
import { Status } from '../web/ui/Status.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { PlayScreen } from './PlayScreen.tsx';
import { SCREENS } from './screens.ts';

// An ending is whole without its reward, so a failure to fetch it goes unsaid.
const AlbumReward = lazy(
  () => import('./reward/AlbumReward.tsx').then((file) => file.AlbumReward),
  () => null,
);

function ClockReward(props: RewardProps) {
  return (
    <div class="reward" aria-live="polite">
      <AlbumReward {...props} />
    </div>
  );
}

const lastGame = setting('game', GAME_IDS);

/** Apart from the app, so that opening a dialog does not draw the table again. */
const OpenDialog = () => host.dialog.value;

export function App(): JSX.Element {
  const here = link.value;
  // A bare address opens the game last played, and stays with it whatever another tab then plays.
  const game = useMemo(() => (here.screen ? findGame(here.screen) : lastGame.value), [here]);
  const Screen = SCREENS.get(here.screen);
  const { shell, games } = text.value;

  useLayoutEffect(() => {
    closeDialog();
    if (game) lastGame.value = game;
    else host.keyboard.release();
  }, [here]);

  useLayoutEffect(() => {
    if (game) document.title = shell.pageTitle(games[game].name);
  }, [game, shell]);

  return (
    <>
      <Header game={game ?? lastGame.value} atTable={game !== undefined} />
      {game && (
        <EndingReward value={game === 'clock' ? ClockReward : undefined}>
          <PlayScreen key={game} game={game} link={here} />
        </EndingReward>
      )}
      {Screen && <Screen link={here} />}
      {!game && !Screen && <Problem message={shell.noSuchScreen(here.screen.slice(0, 40))} game={lastGame.value} />}
      <Notices />
      <Status />
      <OpenDialog />
    </>
  );
}
