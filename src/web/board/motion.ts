// Plans how cards get from one table to the next. A move is made first and only then shown, so motion can be cut short.
import type { Spot } from '../../engine/changes.ts';
import { type Frame, LIFTED, type Pose } from './layout.ts';

/** Milliseconds, at a pace of 1. */
export const TRAVEL = 300;
const SLIDE = 170;
export const FLIP = 220;
/** How long a card that is turned and sent home in one move is held up to be seen. */
export const LINGER = 420;
const DEAL_GAP = 17;
/** A card is turned only once the card that was played has reached its pile. */
const WAIT = TRAVEL + 40;
/** The main thread wakes for the last few frames of an animation. If nothing moves in them, it has little to do. */
export const REST = 60;
/**
 * It also wakes when a delay runs out. So whatever a move sets going starts at once and lasts this long, holding
 * still for as much of that as it must, and the compositor is left alone in between.
 */
export const MOVE: number = WAIT + FLIP + REST;

export interface Shown {
  readonly spot: Spot;
  readonly pose: Pose;
}

/** A value, the time at which it is reached, and the easing from there to the next. */
export type Stop<Value> = readonly [time: number, value: Value, easing?: string];

export interface Plan {
  /** Whether the card changes piles, and so passes over the others. */
  readonly flies?: boolean;
  readonly path: readonly Stop<Frame>[];
  /** The widths of the two sides, for a card that is turned over. */
  readonly back?: readonly Stop<number>[];
  readonly face?: readonly Stop<number>[];
}

/** The same frame, turned by whole circles so that a card never spins the long way round. */
function nearest(frame: Frame, angle: number): Frame {
  return { ...frame, angle: frame.angle + 360 * Math.round((angle - frame.angle) / 360) };
}

function glide(from: Frame, to: Frame, start: number, duration: number, easing: string): Stop<Frame>[] {
  return [
    [start, from, easing],
    [start + duration, to],
  ];
}

/** An arc that bows to one side, rises towards the player, and eases in and out. */
function arc(from: Frame, to: Frame, start: number): Stop<Frame>[] {
  const bow = from.x * to.y - from.y * to.x > 0 ? -0.16 : 0.16;
  const lift = Math.min(0.2, Math.hypot(to.x - from.x, to.y - from.y) / 1200);
  return Array.from({ length: 7 }, (_, step) => {
    const t = (1 - Math.cos((Math.PI * step) / 6)) / 2;
    const height = 4 * t * (1 - t);
    const mix = (a: number, b: number) => a + (b - a) * t;
    const x = mix(from.x, to.x) + (to.y - from.y) * bow * height;
    const y = mix(from.y, to.y) - (to.x - from.x) * bow * height;
    const scale = mix(from.scale, to.scale) + lift * height;
    return [start + (TRAVEL * step) / 6, { x, y, angle: mix(from.angle, to.angle), scale }];
  });
}

/** The back narrows to an edge and the face widens from it. A face that is hidden again is gone at once. */
function flip(up: boolean, start: number): Pick<Plan, 'back' | 'face'> {
  const [middle, end] = [start + FLIP / 2, start + FLIP];
  const widths = (first: number, last: number, from: number, to: number): Stop<number>[] => [
    [first, from],
    [last, to],
  ];
  return up
    ? { back: widths(start, middle, 1, 0), face: widths(middle, end, 0, 1) }
    : { back: widths(start, end, 0, 1) };
}

/** The cards leave the stock one after another. */
export function planDeal(stock: Frame, to: Frame, place: number): Plan {
  return { path: glide(stock, to, place * DEAL_GAP, TRAVEL, 'cubic-bezier(.2,.7,.3,1)') };
}

export function isPlayed(from: Shown, to: Shown): boolean {
  return from.spot.part === 'inPlay' && to.spot.part === 'placed';
}

/** One card's part in a move. `follows` says that the move also plays a card, which goes first. */
export function planMove(from: Shown, to: Shown, follows: boolean): Plan {
  const wait = follows ? WAIT : 0;
  const turned = !from.spot.face && to.spot.face !== undefined;
  const sides = !from.spot.face !== !to.spot.face && flip(turned, turned ? wait : 0);
  const [wasPlaced, isPlaced] = [from.spot.part === 'placed', to.spot.part === 'placed'];
  const start = nearest(from.pose, to.pose.angle);
  if (wasPlaced === isPlaced && from.spot.pile === to.spot.pile && from.pose.z < LIFTED)
    return { ...sides, path: glide(start, to.pose, wait, FLIP, 'ease-out') };
  const arrives = isPlaced && !wasPlaced;
  const delay = turned ? wait + (arrives ? FLIP + LINGER : 0) : 0;
  const entry = (arrives && to.pose.entry) || to.pose;
  const slide: Stop<Frame>[] = entry === to.pose ? [] : [[delay + TRAVEL + SLIDE, to.pose]];
  return { ...sides, flies: true, path: [...arc(start, entry, delay), ...slide] };
}
