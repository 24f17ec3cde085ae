import type { JSX } from 'preact';
import type { GameId } from '../../engine/game-ids.ts';
import { ShelfPicture as clock } from '../clock/web/ShelfPicture.tsx';
import { ShelfPicture as ferris } from '../ferris/web/ShelfPicture.tsx';
import { ShelfPicture as grandfather } from '../grandfather/web/ShelfPicture.tsx';
import { ShelfPicture as kingmaker } from '../kingmaker/web/ShelfPicture.tsx';
import { ShelfPicture as peek } from '../peek/web/ShelfPicture.tsx';
import { ShelfPicture as watch } from '../watch/web/ShelfPicture.tsx';

/** Apart from the tables, so that the shelf can show every game without downloading any. */
export const GAME_PICTURES: Readonly<Record<GameId, () => JSX.Element>> = {
  clock,
  kingmaker,
  peek,
  ferris,
  watch,
  grandfather,
};
