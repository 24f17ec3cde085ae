// Moves the card elements. A move is committed first and only then shown, so motion can be cut at any moment.
import type { Spot } from '../../games/changes.ts';
import { CARD_HEIGHT, CARD_WIDTH, type Frame, LIFTED, type Point, type Pose } from './layout.ts';

/** Milliseconds, at a pace of 1. */
export const TRAVEL = 300;
const SLIDE = 170;
export const FLIP = 220;
/** How long a card that is turned and sent home in one move is held up to be seen. */
export const LINGER = 420;
const DEAL_GAP = 17;

const PLACING = ['x', 'y', 'angle', 'scale', 'z'] as const;

export interface Shown {
  readonly spot: Spot;
  readonly pose: Pose;
}

/** In percentages of the card's own size, so that nothing needs recomputing when the board is resized. */
function transform({ x, y, angle, scale }: Frame): string {
  const percent = (length: number, whole: number) => `${((100 * length) / whole).toFixed(2)}%`;
  return `translate(${percent(x, CARD_WIDTH)}, ${percent(y, CARD_HEIGHT)}) rotate(${angle.toFixed(2)}deg) scale(${scale})`;
}

/** The same frame, turned by whole circles so that a card never spins the long way round. */
function nearest(frame: Frame, angle: number): Frame {
  return { ...frame, angle: frame.angle + 360 * Math.round((angle - frame.angle) / 360) };
}

/** Frames along an arc that bows to one side, rises towards the player, and eases in and out. */
function arc(from: Frame, to: Frame): Frame[] {
  const bow = from.x * to.y - from.y * to.x > 0 ? -0.16 : 0.16;
  const lift = Math.min(0.2, Math.hypot(to.x - from.x, to.y - from.y) / 1200);
  return Array.from({ length: 11 }, (_, step) => {
    const t = (1 - Math.cos((Math.PI * step) / 10)) / 2;
    const height = 4 * t * (1 - t);
    const mix = (a: number, b: number) => a + (b - a) * t;
    return {
      x: mix(from.x, to.x) + (to.y - from.y) * bow * height,
      y: mix(from.y, to.y) - (to.x - from.x) * bow * height,
      angle: mix(from.angle, to.angle),
      scale: mix(from.scale, to.scale) + lift * height,
    };
  });
}

export class Motion {
  readonly #cards: HTMLCollectionOf<HTMLElement>;
  #shown: Shown[] = [];
  #held: readonly number[] = [];
  readonly #running: Animation[] = [];
  readonly #landings: ReturnType<typeof setTimeout>[] = [];
  /** Cards in the air, with the z that each takes on landing. */
  readonly #aloft = new Map<HTMLElement, number>();

  constructor(cards: HTMLCollectionOf<HTMLElement>) {
    this.#cards = cards;
  }

  /** Puts every card where it is going, at once. */
  finish(): void {
    for (const animation of this.#running.splice(0)) animation.cancel();
    for (const timer of this.#landings.splice(0)) clearTimeout(timer);
    for (const card of this.#aloft.keys()) this.#land(card);
  }

  /** Sends the cards out from the stock, one after another. A pace of 0 shows them dealt. */
  deal(cards: readonly Shown[], stock: Frame, pace: number): void {
    this.finish();
    this.letGo();
    this.#shown = [...cards];
    for (const [id, { pose }] of this.#shown.entries()) {
      const card = this.#put(id, pose);
      if (!card || !pace) continue;
      const frames = [stock, pose].map((frame) => ({ transform: transform(frame) }));
      this.#animate(card, frames, id * DEAL_GAP * pace, TRAVEL * pace, 'cubic-bezier(.2,.7,.3,1)');
    }
  }

  /** Brings the cards from where they were last shown to these spots. */
  show(cards: readonly Shown[], pace: number): void {
    const before = this.#shown;
    this.#shown = cards.map((card, id) => {
      const held = this.#held.includes(id) ? before[id] : undefined;
      // A card stays in the hand unless a move has taken it elsewhere.
      return held?.spot.pile === card.spot.pile && held.spot.part === card.spot.part ? held : card;
    });
    const changes = this.#shown.flatMap((to, id) => {
      const from = before[id] ?? to;
      const same = from.spot.face === to.spot.face && PLACING.every((part) => from.pose[part] === to.pose[part]);
      return same ? [] : [{ id, from, to }];
    });
    if (changes.length === 0) return;
    this.finish();
    // A card is turned only once the card that was played has reached its pile.
    const played = changes.some(({ from, to }) => from.spot.part === 'inPlay' && to.spot.part === 'placed');
    const wait = played ? TRAVEL + 40 : 0;
    for (const { id, from, to } of changes) {
      const card = this.#put(id, to.pose);
      if (!card || !pace) continue;
      const turned = !from.spot.face && to.spot.face;
      if (!from.spot.face !== !to.spot.face) this.#flip(card, Boolean(turned), (turned ? wait : 0) * pace, FLIP * pace);
      const placed = from.spot.part !== 'placed' && to.spot.part === 'placed';
      const crosses = (from.spot.part === 'placed') !== (to.spot.part === 'placed') || from.spot.pile !== to.spot.pile;
      const travels = crosses || from.pose.z >= LIFTED;
      const delay = turned ? wait + (placed ? FLIP + LINGER : 0) : travels ? 0 : wait;
      if (travels) this.#travel(card, from.pose, to.pose, placed, delay * pace, pace);
      else this.#glide(card, from.pose, to.pose, delay * pace, FLIP * pace);
    }
  }

  /** Picks cards up. The function it returns holds them at an offset from where they lay, until `letGo`. */
  lift(ids: readonly number[]): (offset: Point) => void {
    this.finish();
    this.#held = ids;
    const held = ids.map((id) => ({ id, shown: this.#shown[id] }));
    return ({ x, y }) => {
      for (const { id, shown } of held) {
        if (!shown) continue;
        const { pose } = shown;
        // A card in the hand stands upright, whichever end is nearer the top.
        const angle = Math.abs(pose.angle) > 90 ? Math.sign(pose.angle) * 180 : 0;
        const lifted = { x: pose.x + x, y: pose.y + y, angle, scale: pose.scale * 1.1, z: LIFTED + pose.z };
        this.#shown[id] = { spot: shown.spot, pose: lifted };
        this.#put(id, lifted);
      }
    };
  }

  /** The next `show` sends the held cards on, or back, from where they are. */
  letGo(): void {
    this.#held = [];
  }

  #put(id: number, pose: Pose): HTMLElement | undefined {
    const card = this.#cards[id];
    if (card) Object.assign(card.style, { transform: transform(pose), zIndex: pose.z });
    return card;
  }

  #land(card: HTMLElement): void {
    card.style.zIndex = String(this.#aloft.get(card) ?? card.style.zIndex);
    this.#aloft.delete(card);
  }

  #animate(element: Element, frames: Keyframe[], delay: number, duration: number, easing = 'linear'): void {
    this.#running.push(element.animate(frames, { delay, duration, easing, fill: 'backwards' }));
  }

  #glide(card: HTMLElement, from: Frame, to: Frame, delay: number, duration: number): void {
    const frames = [nearest(from, to.angle), to].map((frame) => ({ transform: transform(frame) }));
    this.#animate(card, frames, delay, duration, 'ease-out');
  }

  #travel(card: HTMLElement, from: Pose, to: Pose, slides: boolean, delay: number, pace: number): void {
    const entry = slides ? to.entry : undefined;
    const duration = TRAVEL + (entry ? SLIDE : 0);
    const path = arc(nearest(from, to.angle), entry ?? to);
    const frames: Keyframe[] = path.map((frame, step) => ({
      transform: transform(frame),
      offset: (step / (path.length - 1)) * (TRAVEL / duration),
    }));
    if (entry) frames.push({ transform: transform(to), offset: 1 });
    this.#animate(card, frames, delay, duration * pace);
    this.#aloft.set(card, to.z);
    card.style.zIndex = String(LIFTED + to.z);
    this.#landings.push(setTimeout(() => this.#land(card), delay + TRAVEL * pace));
  }

  /** The back narrows to an edge and the face widens from it. A hidden face is gone at once. */
  #flip(card: HTMLElement, up: boolean, delay: number, duration: number): void {
    const [back, face] = card.children;
    const widths = (...steps: number[]) => steps.map((width) => ({ transform: `scaleX(${width})` }));
    if (back) this.#animate(back, up ? widths(1, 0, 0) : widths(0, 1), delay, duration);
    if (face) this.#animate(face, widths(0, 0, 1), delay, duration);
  }
}
