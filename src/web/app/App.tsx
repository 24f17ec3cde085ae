import './shell.css';
import './keepsake-room.css';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { findGame, GAME_IDS, type GameId } from '../../games/list.ts';
import { link } from '../page/address.ts';
import { closeDialog, host } from '../page/host.ts';
import { text } from '../page/language.ts';
import { LoadFailure, Problem } from '../page/Page.tsx';
import { setting } from '../page/settings.ts';
import type { Link } from '../platform/links.ts';
import { Keepsake, type KeepsakeProps } from '../table/keepsake.ts';
import { lazy } from '../ui/lazy.tsx';
import { Status } from '../ui/Status.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { PlayScreen } from './PlayScreen.tsx';

// A folder's screen.tsx is the screen at #/folder.
const files = import.meta.glob<ComponentType<{ link: Link }>>('../screens/*/screen.tsx', { import: 'Screen' });
const SCREENS = new Map(Object.entries(files).map(([path, load]) => [path.split('/')[2], lazy(load, LoadFailure)]));

// An ending is whole without its keepsake, so a failure to fetch it goes unsaid.
const AlbumFace = lazy(
  () => import('./Keepsake.tsx').then((file) => file.Keepsake),
  () => null,
);
const KEEPSAKES: Partial<Record<GameId, ComponentType<KeepsakeProps>>> = {
  clock: (props) => (
    <div class="keepsake" aria-live="polite">
      <AlbumFace {...props} />
    </div>
  ),
};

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
      <Header game={game ?? lastGame.value} screen={game ? undefined : here.screen} />
      {game && (
        <Keepsake value={KEEPSAKES[game]}>
          <PlayScreen key={game} game={game} link={here} />
        </Keepsake>
      )}
      {Screen && <Screen link={here} />}
      {!game && !Screen && <Problem message={shell.noSuchScreen(here.screen.slice(0, 40))} game={lastGame.value} />}
      <Notices />
      <Status />
      <OpenDialog />
    </>
  );
}
