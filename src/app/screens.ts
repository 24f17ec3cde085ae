import { type ComponentType, h } from 'preact';
import { LoadFailure } from '../web/page/Page.tsx';
import type { Link } from '../web/platform/links.ts';
import { lazy } from '../web/ui/lazy.tsx';

type Screen = ComponentType<{ link: Link }>;

function screen(load: () => Promise<{ readonly Screen: Screen }>): Screen {
  return lazy(() => load().then((file) => file.Screen), LoadFailure);
}

const GameStatistics = screen(() => import('../features/statistics/web/screen.tsx'));
const LearnProgress = screen(() => import('../features/learn/web/report-screen.tsx'));

/** A child may reach Learn's report, so it is a page of its own, without Backup and Erase. */
const Statistics: Screen = ({ link }) => h(link.rest === 'learn' ? LearnProgress : GameStatistics, { link });

/** The screens by their addresses: `today` is at `#/today`. Each is downloaded when it is first opened. */
export const SCREENS: ReadonlyMap<string, Screen> = new Map([
  ['calm', screen(() => import('../features/calm/web/screen.tsx'))],
  ['deck', screen(() => import('../features/deck/web/screen.tsx'))],
  ['learn', screen(() => import('../features/learn/web/screen.tsx'))],
  ['lesson', screen(() => import('../features/teaching/web/lesson/screen.tsx'))],
  ['levels', screen(() => import('../features/levels/web/screen.tsx'))],
  ['odds', screen(() => import('../features/teaching/web/laboratory/screen.tsx'))],
  ['real', screen(() => import('../features/guide/web/screen.tsx'))],
  ['statistics', Statistics],
  ['today', screen(() => import('../features/today/web/screen.tsx'))],
]);
