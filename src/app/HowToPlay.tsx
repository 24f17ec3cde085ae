import { BookOpen, Hand } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { guidePath } from '../features/guide/addresses.ts';
import type { GameId } from '../games/names.ts';
import { loadPresentation } from '../games/web/index.ts';
import { language, pageLanguage, text } from '../web/page/language.ts';
import { Dialog } from '../web/ui/Dialog.tsx';
import { lazy } from '../web/ui/lazy.tsx';
import { MenuItem } from '../web/ui/MenuItem.tsx';

/** A game's rules in pictures, and the ways on to more of them. The game need not be on the table. */
export function HowToPlay({ game }: { readonly game: GameId }): JSX.Element {
  const { shell, help } = text.value;
  const Help = useMemo(() => lazy(async () => (await loadPresentation(game, pageLanguage)).Help), [game]);
  return (
    <Dialog title={shell.howToPlay}>
      <Help />
      <div class="menu">
        {game === 'clock' && <MenuItem icon={Hand} label={help.real.title} href="#/real" />}
        <MenuItem icon={BookOpen} label={help.guide} href={guidePath(game, language.value)} />
      </div>
    </Dialog>
  );
}
