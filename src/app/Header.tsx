import './header.css';
import { ChevronLeft, CircleHelp, Menu, Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GameId } from '../games/names.ts';
import { openDialog } from '../web/page/host.ts';
import { text } from '../web/page/language.ts';
import { settings } from '../web/page/settings.ts';
import { useKeys } from '../web/platform/host.ts';
import { SOUND_ON } from '../web/platform/sound.ts';
import { lazy } from '../web/ui/lazy.tsx';

const MainMenu = lazy(() => import('./menu/MainMenu.tsx').then((file) => file.MainMenu));
const HowToPlay = lazy(() => import('./HowToPlay.tsx').then((file) => file.HowToPlay));
const KeyList = lazy(() => import('./KeyList.tsx').then((file) => file.KeyList));

const soundOn = settings(SOUND_ON);
/** The most letters of a name that fit a phone's header at full size. */
const SHORT_NAME = 10;

function toggleSound() {
  soundOn.value = !soundOn.value;
}

const named = (name: string) => ({ 'aria-label': name, title: name });

interface Props {
  /** The game being played, or the one to go back to. */
  readonly game: GameId;
  /** False on any other screen, where the game's name is the way back to it. */
  readonly atTable: boolean;
}

export function Header({ game, atTable }: Props): JSX.Element {
  const say = text.value.shell;
  const { name } = text.value.games[game];
  const titleClass = `title ${name.length > SHORT_NAME ? 'long' : ''}`;
  const Speaker = soundOn.value ? Volume2 : VolumeX;
  useKeys({ '?': () => openDialog(<KeyList />), m: toggleSound });
  return (
    <header class="header">
      {atTable ? (
        <h1 class={titleClass}>
          <span>{name}</span>
        </h1>
      ) : (
        <a class={`button quiet ${titleClass}`} href={`#/${game}`} {...named(say.backTo(name))}>
          <ChevronLeft aria-hidden="true" />
          <span>{name}</span>
        </a>
      )}
      {atTable && (
        <button
          type="button"
          class="button quiet icon"
          {...named(say.howToPlay)}
          aria-haspopup="dialog"
          onClick={() => openDialog(<HowToPlay game={game} />)}
        >
          <CircleHelp aria-hidden="true" />
        </button>
      )}
      <button
        type="button"
        class="button quiet icon"
        {...named(say.mute)}
        aria-pressed={!soundOn.value}
        onClick={toggleSound}
      >
        <Speaker aria-hidden="true" />
      </button>
      <button
        type="button"
        class="button quiet open-menu"
        aria-label={say.menu}
        aria-haspopup="dialog"
        onClick={() => openDialog(<MainMenu game={game} />)}
      >
        <Menu aria-hidden="true" />
        <span>{say.menu}</span>
      </button>
    </header>
  );
}
