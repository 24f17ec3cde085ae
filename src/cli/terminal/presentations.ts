import type { GameId } from '../../games/list.ts';
import { clock } from './games/clock.ts';
import { ferris } from './games/ferris.ts';
import { grandfather } from './games/grandfather.ts';
import { peek } from './games/peek.ts';
import { variant } from './games/variant.ts';
import { watch } from './games/watch.ts';
import type { Presentation } from './presentation.ts';

const PRESENTATIONS: Partial<Record<GameId, Presentation>> = { clock, peek, ferris, watch, grandfather };

export function presentationOf(game: GameId): Presentation {
  return PRESENTATIONS[game] ?? variant;
}
