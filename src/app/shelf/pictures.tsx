// What stands on the shelf, each in a box of 100 around the origin.

import type { JSX } from 'preact';
import type { GameId } from '../../engine/game-ids.ts';
import { GAME_PICTURES } from '../../games/web/pictures.ts';
import { Face, Picture } from '../../web/pictures/Face.tsx';
import { card, GOLD, HEART, RED, star } from '../../web/pictures/faces.tsx';

export type Shelved = GameId | 'learn' | 'calm';

export const PICTURES: Readonly<Record<Shelved, () => JSX.Element>> = {
  ...GAME_PICTURES,
  learn: () => (
    <Picture>
      <g transform="translate(-23 19) rotate(-15) scale(.75)">
        {card('#fffdf7', '#c3b28a')}
        <path d={HEART} transform="translate(-4) scale(2)" fill={RED} />
      </g>
      <g transform="translate(15 15) rotate(8) scale(.88)">
        {card('#fffdf7', '#c3b28a')}
        {[-19, 0, 19].map((y) => (
          <path key={y} d={HEART} transform={`translate(0 ${y}) scale(1.5)`} fill={RED} />
        ))}
      </g>
      <path d={star(-12, -32, 16) + star(14, -36, 7) + star(-36, -22, 6)} fill={GOLD} />
    </Picture>
  ),
  calm: () => <Face hours={0} />,
};
