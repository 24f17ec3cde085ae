import { ChevronDown, LayoutGrid } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { dealLabel } from '../../../locales/narration.ts';
import { useHost } from '../../../web/platform/host.ts';
import { DealMenu } from '../../../web/table/Controls.tsx';
import type { GameProps } from '../../../web/table/presentation.ts';
import { numberOfDay } from '../puzzles.ts';

/** The puzzle's name, and in the app its menu and the way to the map. */
export function LevelBar({ view: { snapshot } }: GameProps): JSX.Element {
  const text = useHost().text.value;
  const openMenu = useContext(DealMenu);
  const label = dealLabel(snapshot.round.session.deal, text, snapshot.options);
  const number = snapshot.options.day && numberOfDay(Number(snapshot.options.day));
  const name = <span>{number ? `${text.kingmaker.numbered(Number(number))} · ${label}` : label}</span>;
  if (!openMenu) return <div class="deal-bar">{name}</div>;
  return (
    <div class="deal-bar">
      <button type="button" class="button quiet" aria-haspopup="dialog" onClick={openMenu}>
        {name}
        <ChevronDown aria-hidden="true" />
      </button>
      <a class="button quiet" href="#/levels">
        <LayoutGrid aria-hidden="true" />
        {text.kingmaker.levels}
      </a>
    </div>
  );
}
