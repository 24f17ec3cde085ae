import { useState } from 'preact/hooks';
import { useHost } from '../../../web/platform/host.ts';
import type { GameProps, Presentation } from '../../../web/table/presentation.ts';
import { usePresenter } from '../../../web/table/presenter.ts';
import { lazy } from '../../../web/ui/lazy.tsx';
import { clock } from '../index.ts';
import { presentClock } from '../presenter.ts';
import { ClockTable } from './ClockTable.tsx';
import { SHOW_CHANCE } from './preferences.ts';

function Clock(props: GameProps) {
  const { settings, text } = useHost();
  const showsChance = settings(SHOW_CHANCE).value;
  const [asFraction, setAsFraction] = useState(false);
  const scene = usePresenter(props, (context) => presentClock(context, { showsChance, asFraction }));
  const toggle = { label: text.value.play.showFraction, on: asFraction, press: () => setAsFraction(!asFraction) };
  return <ClockTable {...props} scene={scene} chanceToggle={showsChance ? toggle : undefined} />;
}

export const presentation: Presentation = {
  game: clock,
  Game: Clock,
  Help: lazy(() => import('./Help.tsx').then(({ Help }) => Help)),
};
