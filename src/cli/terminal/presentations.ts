import type { GameId } from '../../games/list.ts';
import { clock } from './games/clock.ts';
import { ferris } from './games/ferris.ts';
import { grandfather } from './games/grandfather.ts';
import { kingmaker } from './games/kingmaker.ts';
import { peek } from './games/peek.ts';
import { watch } from './games/watch.ts';
import type { Presentation } from './presentation.ts';

export const PRESENTATIONS: Readonly<Record<GameId, Presentation>> = {
  clock,
  kingmaker,
  peek,
  ferris,
  watch,
  grandfather,
};
