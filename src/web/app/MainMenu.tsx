import { ChartColumn, FlaskConical, LayoutGrid, Presentation, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import type { GameId } from '../../games/list.ts';
import { openDialog } from '../page/host.ts';
import { text } from '../page/language.ts';
import { Dialog } from '../ui/Dialog.tsx';
import { MenuItem } from '../ui/MenuItem.tsx';
import { SettingsDialog } from './SettingsDialog.tsx';
import { Shelf } from './shelf/Shelf.tsx';

export function MainMenu({ game }: { readonly game: GameId }): JSX.Element {
  const say = text.value.shell;
  return (
    <Dialog title={say.menu}>
      <div class="menu">
        <MenuItem icon={LayoutGrid} label={say.games} press={() => openDialog(<Shelf current={game} />)} />
        <MenuItem icon={ChartColumn} label={say.statistics} href={`#/statistics/${game}`} />
        <MenuItem icon={FlaskConical} label={say.odds} href="#/odds" />
        <MenuItem icon={Presentation} label={text.value.lesson.title} href="#/lesson" />
        <MenuItem icon={Settings} label={text.value.settings.title} press={() => openDialog(<SettingsDialog />)} />
      </div>
      <p class="muted small">
        {text.value.help.credits} <a href="licenses.md">{text.value.help.licences}</a>
      </p>
    </Dialog>
  );
}
