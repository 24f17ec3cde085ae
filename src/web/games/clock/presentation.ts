import { ClockGame } from '../../table/ClockGame.tsx';
import type { Presentation } from '../../table/presentation.ts';
import { lazy } from '../../ui/lazy.tsx';

export const presentation: Presentation = {
  Game: ClockGame,
  Help: lazy(() => import('./Help.tsx').then(({ Help }) => Help)),
};
