// What stands on the shelf, each in a box of 100 around the origin.
import type { JSX } from 'preact';
import type { GameId } from '../../../games/list.ts';
import { Crown, Face, Picture, SmallDial } from '../../screens/today/Face.tsx';
import {
  around,
  BRASS,
  DARK_WOOD,
  GOLD,
  IVORY,
  line,
  mirrored,
  NAVY,
  RED,
  star,
  WOOD,
} from '../../screens/today/faces.tsx';

export type Shelved = GameId | 'learn' | 'calm';

const HEART = 'M0 6C-9 0-6-8 0-3 6-8 9 0 0 6Z';
const GONDOLAS = ['#e5484d', '#f6b93b', '#7db7e8', '#7fcf6a', '#f29bb2', '#b08af0'];

const card = (fill: string, stroke: string) => (
  <rect x="-25" y="-35" width="50" height="70" rx="5" fill={fill} stroke={stroke} stroke-width="2" />
);

function gondola(fill: string, place: number) {
  const angle = ((place + 0.5) * Math.PI) / 3;
  return (
    <path
      key={fill}
      d={`M${34 * Math.cos(angle) - 8} ${34 * Math.sin(angle) - 12}q8-7 16 0v5q0 8-8 8t-8-8Z`}
      fill={fill}
    />
  );
}

export const PICTURES: Readonly<Record<Shelved, () => JSX.Element>> = {
  clock: () => (
    <Picture>
      <circle r="48" fill="#0a241e" stroke={BRASS} stroke-width="2.5" />
      <g>
        {around(
          12,
          <rect x="-5.5" y="-44" width="11" height="17" rx="1.5" fill={NAVY} stroke={IVORY} stroke-width="1.5" />,
        )}
      </g>
      <circle r="24" fill={BRASS} />
      <SmallDial dial={[0, 22]} hours={4} />
    </Picture>
  ),
  kingmaker: () => (
    <Picture>
      <path d="M-44 48Q-50 34-40 26H40Q50 34 44 48 0 52-44 48Z" fill="#93323a" />
      <svg x="-46" y="-52" width="92" height="92" aria-hidden="true">
        <Crown state="flawless" />
      </svg>
    </Picture>
  ),
  peek: () => (
    <Picture>
      <g transform="translate(13 9) rotate(13)">
        {card('#fffdf7', '#c3b28a')}
        <path d={HEART} transform="translate(13 -20) scale(1.4)" fill={RED} />
      </g>
      <g transform="translate(-15 10) rotate(-9)">
        {card(NAVY, IVORY)}
        <path d="M-19 0Q0-21 19 0 0 21-19 0Z" fill={IVORY} />
        <circle cx="4" r="7.5" fill={BRASS} />
        <circle cx="5" r="4" fill={NAVY} />
      </g>
    </Picture>
  ),
  ferris: () => (
    <Picture>
      <g transform="translate(0 -10) rotate(30)">
        <circle r="34" fill="none" stroke={IVORY} stroke-width="2.5" />
        {around(12, line('M0 0H34', BRASS, 1.3))}
      </g>
      {line('M-20 47 0-10 20 47M-28 47H28', BRASS, 4.5)}
      <circle cy="-10" r="5.5" fill={GOLD} />
      <g>{GONDOLAS.map(gondola)}</g>
    </Picture>
  ),
  watch: () => <Face hours={4} />,
  grandfather: () => (
    <Picture>
      <path d="M-15-10H15V38H-15Z" fill={WOOD} />
      <path d="M-21-6V-36Q0-56 21-36V-6ZM-21 36H21V50H-21Z" fill="#a9683a" />
      {mirrored(<circle cx="19" cy="-42" r="3" fill={BRASS} />)}
      <rect x="-9" y="-1" width="18" height="33" rx="6" fill={DARK_WOOD} />
      {line('M0-1 2 21', BRASS, 2)}
      <circle cx="2" cy="23" r="5.5" fill={GOLD} />
      <circle cy="-25" r="16.5" fill={BRASS} />
      <SmallDial dial={[-25, 14.5]} hours={8} />
    </Picture>
  ),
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
