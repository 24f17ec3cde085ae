// A lesson shows one thing at a time: a beat. These are the runs of beats that follow one another until she acts.
import { KING } from '../../cards/card.ts';
import type { Help } from './grasp.ts';

export interface Beat {
  /**
   * `mine` and `carry` are the companion's: a card acted out slowly, and one placed briskly. `name`, `way`, `ask`,
   * `count` and `number` go with a card held up. `home`, `time` and `stroke` follow it, before the next is turned.
   */
  readonly kind:
    | 'begin'
    | 'mine'
    | 'carry'
    | 'name'
    | 'way'
    | 'ask'
    | 'count'
    | 'number'
    | 'home'
    | 'time'
    | 'stroke'
    | 'end'
    | 'sticker'
    | 'again';
  /** The rank, and so the hour, that it is about. */
  readonly rank: number;
  /** How far a count, or the bell, has got. */
  readonly number?: number;
  /** What the finger points at: an hour, or the large card. */
  readonly finger?: number | 'card';
  /** The rank's hour is lit. */
  readonly lit?: boolean;
  /** The least milliseconds before the next beat. Without it, the beat waits for her. */
  readonly rest?: number;
}

export const CARRY = 1200;
export const HOME = 900;
const COUNT = 650;
const STROKE = 520;
/** Milliseconds for which she may think before the way is shown. */
const PAUSES = { later: 8000, last: 20_000 } as const;

const upTo = (last: number, first = 1) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

export const way = (rank: number): Beat => ({ kind: 'way', rank, finger: rank, lit: true });

export function actOut(rank: number): Beat[] {
  return [
    { kind: 'mine', rank, finger: 'card', rest: 1800 },
    { ...way(rank), rest: 2200 },
  ];
}

export function introduce(rank: number, help: Help): Beat[] {
  if (help === 'always') return [{ kind: 'name', rank, finger: 'card', lit: true, rest: 900 }, way(rank)];
  const ask = { kind: 'ask', rank, finger: 'card' } as const;
  return help === 'never' ? [ask] : [{ ...ask, rest: PAUSES[help] }, way(rank)];
}

/** Counts the pips as the finger steps round to the hour. A Jack or Queen is counted on from ten. */
export function countOut(rank: number, help: Help): Beat[] {
  const numbers = rank === KING ? [] : upTo(rank, rank > 10 ? 10 : 1);
  const step = (number: number) => ({ kind: 'number', rank, number, rest: COUNT }) as const;
  return [
    { kind: 'count', rank, number: 0, finger: 'card', rest: 2 * COUNT },
    ...numbers.map((number): Beat => ({ ...step(number), finger: help === 'never' ? 'card' : number })),
    ...(help === 'never' ? introduce(rank, help) : [way(rank)]),
  ];
}

export function strike(rank: number): Beat[] {
  return [
    { kind: 'time', rank, rest: 1200 },
    ...upTo(rank).map((number): Beat => ({ kind: 'stroke', rank, number, rest: (number === rank ? 2 : 1) * STROKE })),
  ];
}

export function celebrate(stickers: readonly number[]): Beat[] {
  return [
    { kind: 'end', rank: KING, rest: 2600 },
    ...stickers.map((rank): Beat => ({ kind: 'sticker', rank, rest: 2400 })),
    { kind: 'again', rank: KING },
  ];
}

export function lengthOf(beats: readonly Beat[]): number {
  return beats.reduce((sum, { rest = 0 }) => sum + rest, 0);
}
