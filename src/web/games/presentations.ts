import type { GameId } from '../../games/list.ts';
import type { Language } from '../platform/language.ts';
import type { Presentation } from '../table/presentation.ts';
import * as clock from './clock/presentation.ts';

/** Clock is in the first download; the others come when they are asked for. */
const PRESENTATIONS: Readonly<Record<GameId, () => Promise<{ readonly presentation: Presentation }>>> = {
  clock: async () => clock,
  kingmaker: () => import('./kingmaker/presentation.tsx'),
  peek: () => import('./peek/presentation.tsx'),
  ferris: () => import('./ferris/presentation.ts'),
  watch: () => import('./watch/presentation.ts'),
  grandfather: () => import('./grandfather/presentation.tsx'),
};

export async function loadPresentation(game: GameId, language: Language): Promise<Presentation> {
  const { presentation } = await PRESENTATIONS[game]();
  if (presentation.topic) await language.need(presentation.topic);
  return presentation;
}
