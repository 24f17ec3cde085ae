import type { GameId } from '../../engine/game-ids.ts';
import type { Presentation } from '../../terminal/presentation.ts';
import { clock } from '../clock/terminal/index.ts';
import { ferris } from '../ferris/terminal/index.ts';
import { grandfather } from '../grandfather/terminal/index.ts';
import { kingmaker } from '../kingmaker/terminal/index.ts';
import { peek } from '../peek/terminal/index.ts';
import { watch } from '../watch/terminal/index.ts';

export const PRESENTATIONS: Readonly<Record<GameId, Presentation>> = {
  clock,
  kingmaker,
  peek,
  ferris,
  watch,
  grandfather,
};
