import { RotateCcw, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { LAST_LEVEL } from '../../../analysis/kingmaker/puzzles.ts';
import { useHost } from '../../platform/host.ts';
import { Controls } from '../../table/Controls.tsx';
import type { GameProps } from '../../table/presentation.ts';
import { Sharing } from '../../table/sharing.ts';

/** The controls once all twelve are gold. A day's puzzle is the one that friends have too, so it offers to be shared. */
export function Ending({ controller, view }: GameProps): JSX.Element {
  const { kingmaker: say, shell } = useHost().text.value;
  const { options, over } = view.moment;
  const share = useContext(Sharing);
  const aside =
    options.day && share
      ? { label: say.share, icon: Share2, press: share }
      : { label: shell.replay, icon: RotateCcw, press: () => controller.replay() };
  return (
    <Controls
      controller={controller}
      view={view}
      primary={{ label: '', press: undefined }}
      aside={over ? aside : { ...aside, press: undefined }}
      next={{
        label: Number(options.level) < LAST_LEVEL ? say.nextLevel : say.nextPuzzle,
        press: () => controller.newDeal(),
      }}
    />
  );
}
