// Tells taps from drags on the targets, and carries the cards of a drag.
import { WOBBLE } from '../platform/taps.ts';
import { distanceTo, type Point } from './layout.ts';
import type { Target, Targets } from './targets.ts';

/** Milliseconds after a drag within which a browser may send a click for it. */
const CLICK_DELAY = 400;
/** Table units by which a drop may miss a target. */
const REACH = 70;

interface Carrier {
  /** Where on the table a pointer is, in table units. */
  locate(event: PointerEvent): Point;
  lift(cards: readonly number[]): (offset: Point) => void;
  letGo(): void;
}

/** A pointer that is down on something that can be dragged. */
interface Grip {
  readonly down: PointerEvent;
  readonly key: string;
  readonly cards: string;
  /** Once it has become a drag: where on the table it began, and the way to move its cards. */
  held?: { readonly from: Point; moveBy(offset: Point): void };
  /** The target that it was last over. */
  over?: string;
}

function pixelsBetween(a: PointerEvent, b: PointerEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** Listens to the targets. Call the function it returns whenever they have changed. */
export function followPointer(targets: Targets, { locate, lift, letGo }: Carrier): () => void {
  const { layer } = targets;
  let grip: Grip | undefined;
  let dragEndedAt: number | undefined;

  const gripOf = ({ pointerId }: PointerEvent) => (grip?.down.pointerId === pointerId ? grip : undefined);

  /** What the grip carries, unless a move made meanwhile has taken its cards away. */
  function carried(): Target['drag'] {
    const drag = targets.all.find(({ key }) => key === grip?.key)?.drag;
    return drag && String(drag.cards) === grip?.cards ? drag : undefined;
  }

  function release() {
    if (grip?.held) {
      dragEndedAt = performance.now();
      letGo();
    }
    grip = undefined;
  }

  function onDown(event: PointerEvent) {
    // Any finger may take a card, since the first may only be resting. A second one does not disturb a drag.
    if (event.button !== 0 || (grip?.held && !event.isPrimary)) return;
    if (event.isPrimary) release();
    dragEndedAt = undefined;
    const target = targets.of(event);
    if (!target?.drag) return;
    grip = { down: event, key: target.key, cards: String(target.drag.cards), over: target.key };
    (event.target as Element).setPointerCapture(event.pointerId);
  }

  function onMove(event: PointerEvent) {
    const moved = gripOf(event);
    const drag = carried();
    if (!moved || !drag) return;
    if (!moved.held) {
      if (pixelsBetween(event, moved.down) < WOBBLE) return;
      drag.start?.();
      moved.held = { from: locate(moved.down), moveBy: lift(drag.cards) };
    }
    const point = locate(event);
    moved.held.moveBy({ x: point.x - moved.held.from.x, y: point.y - moved.held.from.y });
    const under = drag.over && targets.all.findLast(({ zone }) => distanceTo(zone, point) === 0);
    if (!under || under.key === moved.over) return;
    moved.over = under.key;
    drag.over?.(under.key);
  }

  function onUp(event: PointerEvent) {
    const ended = gripOf(event);
    if (!ended) return;
    const drag = carried();
    release();
    if (!ended.held || !drag) return;
    const point = locate(event);
    const [under] = targets.all.toSorted((a, b) => distanceTo(a.zone, point) - distanceTo(b.zone, point));
    if (!under) return;
    if (under.key !== ended.key) {
      if (distanceTo(under.zone, point) < REACH) drag.drop(under.key);
    } else if (!drag.start && pixelsBetween(event, ended.down) < 3 * WOBBLE) {
      // Let go close to where it began, it was a tap with a shaky hand.
      under.press();
    }
  }

  function onClick(event: MouseEvent) {
    const endsDrag = dragEndedAt !== undefined && performance.now() - dragEndedAt < CLICK_DELAY;
    if (!endsDrag) targets.of(event)?.press();
  }

  layer.addEventListener('pointerdown', onDown);
  layer.addEventListener('pointermove', onMove);
  layer.addEventListener('pointerup', onUp);
  layer.addEventListener('pointercancel', (event) => gripOf(event) && release());
  // Chromium takes a flick for a fling, whatever `touch-action` says, and the next tap would only stop it.
  layer.addEventListener('touchmove', (event) => grip?.held && event.cancelable && event.preventDefault());
  layer.addEventListener('keydown', () => (dragEndedAt = undefined));
  layer.addEventListener('click', onClick);

  // A target that goes away in mid-drag sends no more events.
  return () => carried() || release();
}
