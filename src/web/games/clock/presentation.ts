import { clock } from '../../../catalogue/clock.ts';
import { ClockGame } from '../../table/ClockGame.tsx';
import { clockKeys } from '../../table/hours.ts';
import type { Presentation } from '../../table/presentation.ts';
import { lazy } from '../../ui/lazy.tsx';

export const presentation: Presentation = {
  game: clock,
  keys: clockKeys,
  Game: ClockGame,
  Help: lazy(() => import('./Help.tsx').then(({ Help }) => Help)),
};
