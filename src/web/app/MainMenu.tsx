import {
  CalendarDays,
  ChartColumn,
  FlaskConical,
  Keyboard,
  Layers,
  Moon,
  Presentation,
  Settings,
  Sprout,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { GameId } from '../../games/list.ts';
import { openDialog } from '../page/host.ts';
import { text } from '../page/language.ts';
import { makeGameLink } from '../platform/links.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { KeyList } from './KeyList.tsx';
import { SettingsDialog } from './SettingsDialog.tsx';

export function MainMenu({ game }: { readonly game: GameId }): JSX.Element {
  const say = text.value.shell;
  return (
    <Dialog title={say.menu}>
      <div class="menu">
        <MenuItem icon={Sprout} label={say.learn} href="#/learn" />
        <MenuItem icon={Moon} label={say.calm} href="#/calm" />
        <MenuItem icon={FlaskConical} label={say.odds} href="#/odds" />
        <MenuItem icon={Presentation} label={text.value.lesson.title} href="#/lesson" />
        <MenuItem icon={ChartColumn} label={say.statistics} href={`#/statistics/${game}`} />
        <MenuItem icon={CalendarDays} label={say.daily} href={makeGameLink(game, 'daily')} />
        <MenuItem icon={Layers} label={say.ownDeck} href="#/deck" />
        <MenuItem icon={Settings} label={text.value.settings.title} press={() => openDialog(<SettingsDialog />)} />
        <MenuItem icon={Keyboard} label={text.value.help.keysTitle} press={() => openDialog(<KeyList />)} />
      </div>
      <p class="muted small">
        {text.value.help.credits} <a href="licenses.md">{text.value.help.licences}</a>
      </p>
    </Dialog>
  );
}
