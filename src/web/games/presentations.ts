import type { GameId } from '../../games/list.ts';
import type { Presentation } from '../play/presentation.ts';
import { presentation as clock } from './clock/presentation.ts';

const others = import.meta.glob<Presentation>(['./*/presentation.{ts,tsx}', '!./clock/*'], { import: 'presentation' });

/** Clock is in the first download; the others come when they are asked for. */
export function loadPresentation(game: GameId): Promise<Presentation> {
  return (others[`./${game}/presentation.ts`] ?? others[`./${game}/presentation.tsx`])?.() ?? Promise.resolve(clock);
}
