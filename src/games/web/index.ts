import type { Language } from '../../web/platform/language.ts';
import type { Presentation } from '../../web/table/presentation.ts';
import * as clock from '../clock/web/presentation.tsx';
import type { GameId } from '../names.ts';

/** Clock is in the first download; the others come when they are asked for. */
const PRESENTATIONS: Readonly<Record<GameId, () => Promise<{ readonly presentation: Presentation }>>> = {
  clock: async () => clock,
  kingmaker: () => import('../kingmaker/web/presentation.tsx'),
  peek: () => import('../peek/web/presentation.tsx'),
  ferris: () => import('../ferris/web/presentation.ts'),
  watch: () => import('../watch/web/presentation.ts'),
  grandfather: () => import('../grandfather/web/presentation.tsx'),
};

export async function loadPresentation(game: GameId, language: Language): Promise<Presentation> {
  const words = game === 'clock' ? undefined : language.need('games');
  const [{ presentation }] = await Promise.all([PRESENTATIONS[game](), words]);
  return presentation;
}
