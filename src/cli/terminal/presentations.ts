import type { GameId } from '../../games/list.ts';
import { clock } from './games/clock.ts';
import { ferris } from './games/ferris.ts';
import { grandfather } from './games/grandfather.ts';
import { peek } from './games/peek.ts';
import { watch } from './games/watch.ts';
import type { Presentation } from './presentation.ts';

const PRESENTATIONS: Partial<Record<GameId, Presentation>> = { peek, ferris, watch, grandfather };

/** A game with no look of its own is shown as Clock is. */
export function presentationOf(game: GameId): Presentation {
  return PRESENTATIONS[game] ?? clock;
}
