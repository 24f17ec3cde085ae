import { ChevronDown, LayoutGrid } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { dealLabel } from '../../../text/narration.ts';
import { useHost, useKeys } from '../../platform/host.ts';
import { DealMenu } from '../../table/Controls.tsx';
import type { GameProps } from '../../table/presentation.ts';

/** The puzzle's name, and in the app its menu and the way to the map. */
export function LevelBar({ controller, view: { moment } }: GameProps): JSX.Element {
  const text = useHost().text.value;
  const openMenu = useContext(DealMenu);
  const name = <span>{dealLabel(moment.round.session.deal, text, moment.options)}</span>;
  useKeys({ backspace: () => controller.back() });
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
