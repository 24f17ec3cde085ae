import './menu.css';
import {
  BookOpen,
  ChartColumn,
  CircleHelp,
  Crown,
  FlaskConical,
  Hand,
  Keyboard,
  Layers,
  Presentation,
  Settings,
} from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { guidePath } from '../../features/guide/addresses.ts';
import type { GameId } from '../../games/names.ts';
import { usePlayed } from '../../records/web/played.ts';
import { openDialog } from '../../web/page/host.ts';
import { language, text } from '../../web/page/language.ts';
import { Dialog } from '../../web/ui/Dialog.tsx';
import { MenuItem } from '../../web/ui/MenuItem.tsx';
import { HowToPlay } from '../HowToPlay.tsx';
import { KeyList } from '../KeyList.tsx';
import { SettingsDialog } from '../SettingsDialog.tsx';
import { Shelf } from '../shelf/Shelf.tsx';
import { InProgress } from './InProgress.tsx';

/** Milliseconds for which the menu waits for the saved games, so that they do not push it down under a finger. */
const PATIENCE = 500;

function Group({ title, children }: { readonly title: string; readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class="menu-group">
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** Every place in the app. `game` is the one on the table, or the one last played. */
export function MainMenu({ game }: { readonly game: GameId }): JSX.Element | null {
  const { shell, help, lesson, settings, shelf } = text.value;
  const say = shelf.menu;
  const played = usePlayed();
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), PATIENCE);
    return () => clearTimeout(timer);
  }, []);
  if (!played && !waited) return null;

  // Learn and Calm carry on by themselves, from their places on the shelf.
  const inProgress = played?.inProgress.filter(({ mode }) => mode === 'play') ?? [];
  return (
    <Dialog title={shell.menu} class="main-menu" roomy>
      {inProgress.length > 0 && (
        <Group title={say.inProgress}>
          <InProgress entries={inProgress} />
        </Group>
      )}
      <div class="menu-columns">
        <Group title={shell.games}>
          <Shelf current={game} played={played} />
        </Group>
        <div class="stack">
          <Group title={say.moreToPlay}>
            <div class="menu">
              <MenuItem icon={Crown} label={say.levels} href="#/levels" />
              <MenuItem icon={Layers} label={shell.ownDeck} href="#/deck" />
            </div>
          </Group>
          <Group title={say.rules}>
            <div class="menu">
              <MenuItem icon={CircleHelp} label={shell.howToPlay} press={() => openDialog(<HowToPlay game={game} />)} />
              <MenuItem icon={Hand} label={help.real.title} href="#/real" />
              <MenuItem icon={BookOpen} label={help.guide} href={guidePath(game, language.value)} />
            </div>
          </Group>
          <Group title={say.numbers}>
            <div class="menu">
              <MenuItem icon={ChartColumn} label={shell.statistics} href={`#/statistics/${game}`} />
              <MenuItem icon={FlaskConical} label={shell.odds} href="#/odds" />
              <MenuItem icon={Presentation} label={lesson.title} href="#/lesson" />
            </div>
          </Group>
          <Group title={say.app}>
            <div class="menu">
              <MenuItem icon={Settings} label={settings.title} press={() => openDialog(<SettingsDialog />)} />
              <MenuItem icon={Keyboard} label={help.keysTitle} press={() => openDialog(<KeyList />)} />
            </div>
          </Group>
        </div>
      </div>
      <p class="muted small">
        {help.credits} <a href="licenses.md">{help.licences}</a>
      </p>
    </Dialog>
  );
}
