import type { Card } from '../../cards/card.ts';
import { faceOf } from './face.ts';
import { type Frame, LIFTED, type Point, type Pose } from './layout.ts';
import { elementOf, setAttribute } from './markup.ts';
import { isPlayed, MOVE, type Plan, planDeal, planMove, REST, type Shown, type Stop } from './motion.ts';

function placedAlike({ spot, pose: a }: Shown, { spot: { face }, pose: b }: Shown): boolean {
  return spot.face === face && a.x === b.x && a.y === b.y && a.z === b.z && a.angle === b.angle && a.scale === b.scale;
}

function dress(card: HTMLElement, face: Card | undefined, { look = '', beat }: Pose): void {
  setAttribute(card, 'class', `card ${face ? 'up' : ''} ${look}`);
  if (beat !== undefined) card.style.setProperty('--beat', String(beat));
  const printed = card.children[1];
  if (printed?.getAttribute('data-card') === face) return;
  printed?.remove();
  if (face) card.insertAdjacentHTML('beforeend', faceOf(face));
}

const narrowed = (width: number) => `scaleX(${width})`;

/** Stops as keyframes that hold still before the first and after the last. */
function keyframes<Value>(stops: readonly Stop<Value>[], length: number, draw: (value: Value) => string): Keyframe[] {
  const frames = stops.map(([time, value, easing = 'linear']) => ({
    offset: time / length,
    transform: draw(value),
    easing,
  }));
  if (frames[0]?.offset) frames.unshift({ ...frames[0], offset: 0 });
  return frames.length > 0 ? [...frames, { ...frames.at(-1), offset: 1 }] : [];
}

/** Over every pile, and under a game's own marks. */
const RAISED = 45;

/** The card elements, and their motion. */
export class Cards {
  readonly #layer: HTMLElement;
  readonly #elements: HTMLElement[] = [];
  readonly #running: Animation[] = [];
  readonly #raised = new Set<number>();
  #shown: Shown[] = [];
  #held: readonly number[] = [];
  /** Pixels to a table unit. */
  #unit = 0;

  constructor(layer: HTMLElement) {
    this.#layer = layer;
  }

  /** Puts every card where it is going, at once. */
  finish(): void {
    for (const animation of this.#running.splice(0)) animation.cancel();
    for (const id of this.#raised) this.#stack(id, 0);
    this.#raised.clear();
  }

  resize(unit: number): void {
    this.finish();
    this.#unit = unit;
    for (const [id, { pose }] of this.#shown.entries()) this.#put(id, pose);
  }

  /** Sends the cards out from the stock. A pace of 0 shows them dealt. */
  deal(cards: readonly Shown[], stock: Frame, pace: number): void {
    this.letGo();
    for (const spare of this.#elements.splice(cards.length)) spare.remove();
    this.#shown = [...cards];
    for (const [id, { spot, pose }] of cards.entries()) {
      this.#elements[id] ??= this.#layer.appendChild(elementOf('<div><span class="back"></span></div>'));
      dress(this.#elements[id], spot.face, pose);
      this.#put(id, pose);
    }
    this.#play(new Map(cards.map(({ pose }, id) => [id, planDeal(stock, pose, id)])), pace);
  }

  /** Brings the cards from where they were last shown to these spots, touching only those that differ. */
  show(cards: readonly Shown[], pace: number): void {
    const changes: { id: number; from: Shown; to: Shown }[] = [];
    cards.forEach((to, id) => {
      const from = this.#shown[id];
      const card = this.#elements[id];
      if (!from || !card) return;
      const { face, pile, part } = to.spot;
      if (from.spot.face !== face || from.pose.look !== to.pose.look) dress(card, face, to.pose);
      // A card stays in the hand unless a move has taken it elsewhere.
      const held = this.#held.includes(id) && from.spot.pile === pile && from.spot.part === part;
      this.#shown[id] = held ? { ...to, pose: { ...from.pose, look: to.pose.look ?? '' } } : to;
      if (held || placedAlike(from, to)) return;
      this.#put(id, to.pose);
      changes.push({ id, from, to });
    });
    const follows = changes.some(({ from, to }) => isPlayed(from, to));
    if (changes.length > 0)
      this.#play(new Map(changes.map(({ id, from, to }) => [id, planMove(from, to, follows)])), pace);
  }

  /** Picks cards up. The function it returns holds them at an offset from where they lay, until `letGo`. */
  lift(ids: readonly number[]): (offset: Point) => void {
    this.finish();
    this.#held = ids;
    const lay = [...this.#shown];
    return ({ x, y }) => {
      for (const id of ids) {
        const [pose, now] = [lay[id]?.pose, this.#shown[id]];
        if (!pose || !now) continue;
        // A card in the hand stands upright, whichever end is nearer the top.
        const angle = Math.abs(pose.angle) > 90 ? Math.sign(pose.angle) * 180 : 0;
        const lifted = {
          ...now.pose,
          x: pose.x + x,
          y: pose.y + y,
          angle,
          scale: pose.scale * 1.1,
          z: LIFTED + pose.z,
        };
        this.#shown[id] = { ...now, pose: lifted };
        this.#put(id, lifted);
      }
    };
  }

  /** The next `show` sends the held cards on, or back, from where they are. */
  letGo(): void {
    this.#held = [];
  }

  readonly #transform = ({ x, y, angle, scale }: Frame): string =>
    `translate(${(x * this.#unit).toFixed(2)}px,${(y * this.#unit).toFixed(2)}px) rotate(${angle.toFixed(2)}deg) scale(${scale.toFixed(3)})`;

  #put(id: number, pose: Pose): void {
    const card = this.#elements[id];
    if (card) Object.assign(card.style, { transform: this.#transform(pose), zIndex: pose.z });
  }

  #stack(id: number, raised: number): void {
    const card = this.#elements[id];
    if (card) card.style.zIndex = String(Math.min(2 * RAISED - 1, (this.#shown[id]?.pose.z ?? 0) + raised));
  }

  /**
   * No compositor can animate `z-index`. So a card that flies is raised over the other piles together with those
   * that it will lie under, and they stay so until the next move: at rest, piles do not overlap.
   */
  #raise({ spot, pose }: Shown): void {
    this.#shown.forEach((other, id) => {
      if (other.spot.pile !== spot.pile || other.pose.z < pose.z) return;
      this.#raised.add(id);
      this.#stack(id, RAISED);
    });
  }

  /** Plays plans in place of whatever was moving. All of them start and end together: see `MOVE`. */
  #play(plans: ReadonlyMap<number, Plan>, pace: number): void {
    this.finish();
    if (!pace) return;
    const length = Math.max(MOVE, ...[...plans.values()].map(({ path }) => (path.at(-1)?.[0] ?? 0) + REST));
    const animate = (part: Element | undefined, frames: Keyframe[]) =>
      part && frames.length > 0 && this.#running.push(part.animate(frames, length * pace));
    for (const [id, { flies, path, back = [], face = [] }] of plans) {
      const [card, shown] = [this.#elements[id], this.#shown[id]];
      if (flies && shown) this.#raise(shown);
      animate(card, keyframes(path, length, this.#transform));
      animate(card?.children[0], keyframes(back, length, narrowed));
      animate(card?.children[1], keyframes(face, length, narrowed));
    }
  }
}
