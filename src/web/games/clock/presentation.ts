import { ClockGame } from '../../play/ClockGame.tsx';
import type { Presentation } from '../../play/presentation.ts';
import { lazy } from '../../shell/lazy.tsx';

export const presentation: Presentation = {
  Game: ClockGame,
  Help: lazy(() => import('./Help.tsx').then(({ Help }) => Help)),
};
