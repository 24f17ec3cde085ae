import './header.css';
import { ChevronDown, ChevronLeft, CircleHelp, Menu, Volume2, VolumeX } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GameId } from '../../games/list.ts';
import { openDialog } from '../page/host.ts';
import { text } from '../page/language.ts';
import { playing } from '../page/playing.ts';
import { settings } from '../page/settings.ts';
import { useKeys } from '../platform/host.ts';
import { SOUND_ON } from '../platform/sound.ts';
import { lazy } from '../ui/lazy.tsx';
import { TodayLink } from './TodayLink.tsx';

const Shelf = lazy(() => import('./shelf/Shelf.tsx').then((file) => file.Shelf));
const MainMenu = lazy(() => import('./MainMenu.tsx').then((file) => file.MainMenu));
const HelpDialog = lazy(() => import('../ui/HelpDialog.tsx').then((file) => file.HelpDialog));
const KeyList = lazy(() => import('./KeyList.tsx').then((file) => file.KeyList));

const soundOn = settings(SOUND_ON);
const SECTIONS = ['learn', 'odds', 'statistics'] as const;
/** The most letters of a name that fit a phone's header at full size. */
const SHORT_NAME = 8;

function toggleSound() {
  soundOn.value = !soundOn.value;
}

interface Props {
  /** The game being played, or the one to go back to. */
  readonly game: GameId;
  /** The screen on show, unless it is the game's. */
  readonly screen: string | undefined;
}

export function Header({ game, screen }: Props): JSX.Element {
  const say = text.value.shell;
  const { name } = text.value.games[game];
  const title = `button quiet title ${name.length > SHORT_NAME ? 'long' : ''}`;
  const Speaker = soundOn.value ? Volume2 : VolumeX;
  const showHelp = () => playing.value && openDialog(<HelpDialog Help={playing.value.presentation.Help} />);
  useKeys({ '?': () => openDialog(<KeyList />), m: toggleSound });
  return (
    <header class="header">
      {screen ? (
        <a class={title} href={`#/${game}`} aria-label={say.playGame(name)}>
          <ChevronLeft aria-hidden="true" />
          <span>{name}</span>
        </a>
      ) : (
        <h1>
          <button
            type="button"
            class={title}
            aria-haspopup="dialog"
            onClick={() => openDialog(<Shelf current={game} />)}
          >
            <span>{name}</span>
            <ChevronDown aria-hidden="true" />
          </button>
        </h1>
      )}
      <nav>
        {SECTIONS.map((section) => (
          <a
            key={section}
            class="button quiet"
            href={section === 'statistics' ? `#/statistics/${game}` : `#/${section}`}
            aria-current={section === screen ? 'page' : undefined}
          >
            {say[section]}
          </a>
        ))}
      </nav>
      <TodayLink current={screen === 'today'} />
      {!screen && (
        <button
          type="button"
          class="button quiet icon"
          aria-label={say.howToPlay}
          title={say.howToPlay}
          onClick={showHelp}
        >
          <CircleHelp aria-hidden="true" />
        </button>
      )}
      <button
        type="button"
        class="button quiet icon unless-cramped"
        aria-label={say.mute}
        title={say.mute}
        aria-pressed={!soundOn.value}
        onClick={toggleSound}
      >
        <Speaker aria-hidden="true" />
      </button>
      <button
        type="button"
        class="button quiet icon"
        aria-label={say.menu}
        title={say.menu}
        aria-haspopup="dialog"
        onClick={() => openDialog(<MainMenu game={game} />)}
      >
        <Menu aria-hidden="true" />
      </button>
    </header>
  );
}
