// Tells taps from drags on the targets, and carries the cards of a drag.
import { distanceTo, type Point } from './layout.ts';
import type { Target, Targets } from './targets.ts';

/** Pixels that a finger may wander in a tap. */
const WOBBLE = 10;
/** Table units by which a drop may miss a target. */
const REACH = 70;

interface Carrier {
  /** Pixels to a table unit. */
  unit(): number;
  lift(cards: readonly number[]): (offset: Point) => void;
  letGo(): void;
}

interface Grip {
  readonly pointer: number;
  readonly key: string;
  readonly cards: string;
  readonly start: Point;
  hold?: (offset: Point) => void;
}

/** Listens to the targets. Call the function it returns whenever they have changed. */
export function followPointer(targets: Targets, { unit, lift, letGo }: Carrier): () => void {
  const { layer } = targets;
  let grip: Grip | undefined;
  let dragged = false;

  /** What the grip carries, unless a move made meanwhile has taken its cards away. */
  function carried(): Target['drag'] {
    const drag = targets.all.find(({ key }) => key === grip?.key)?.drag;
    return drag && String(drag.cards) === grip?.cards ? drag : undefined;
  }

  function release() {
    if (grip?.hold) {
      dragged = true;
      letGo();
    }
    grip = undefined;
  }

  function drop({ clientX, clientY }: PointerEvent, { key, start }: Grip) {
    const box = layer.getBoundingClientRect();
    const point = { x: (clientX - box.x - box.width / 2) / unit(), y: (clientY - box.y - box.height / 2) / unit() };
    const [under] = targets.all.toSorted((a, b) => distanceTo(a.zone, point) - distanceTo(b.zone, point));
    const drag = carried();
    release();
    if (!under || !drag) return;
    // Let go where it began, it was a tap with a shaky hand, unless it had gone far.
    if (under.key === key) {
      if (Math.hypot(clientX - start.x, clientY - start.y) < 3 * WOBBLE && !drag.start) under.press();
    } else if (distanceTo(under.zone, point) < REACH) drag.drop(under.key);
  }

  layer.addEventListener('pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    release();
    dragged = false;
    const target = targets.of(event);
    if (!target?.drag) return;
    const start = { x: event.clientX, y: event.clientY };
    grip = { pointer: event.pointerId, key: target.key, cards: String(target.drag.cards), start };
    (event.target as Element).setPointerCapture(event.pointerId);
  });
  layer.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    const [held, drag] = [grip, carried()];
    if (held?.pointer !== pointerId || !drag) return;
    const [x, y] = [clientX - held.start.x, clientY - held.start.y];
    if (!held.hold && Math.hypot(x, y) < WOBBLE) return;
    if (!held.hold) drag.start?.();
    held.hold ??= lift(drag.cards);
    held.hold({ x: x / unit(), y: y / unit() });
  });
  layer.addEventListener('pointerup', (event) => {
    if (grip?.pointer !== event.pointerId) return;
    if (grip.hold) drop(event, grip);
    else release();
  });
  layer.addEventListener('pointercancel', ({ pointerId }) => grip?.pointer === pointerId && release());
  // Chromium takes a flick for a fling, whatever `touch-action` says, and the next tap would only stop it.
  layer.addEventListener('touchmove', (event) => grip?.hold && event.cancelable && event.preventDefault());
  // The click that ends a drag is not a press. A click from the keyboard has no `detail`.
  layer.addEventListener('click', (event) => (dragged && event.detail > 0) || targets.of(event)?.press());

  // A target that goes away in mid-drag sends no more events.
  return () => carried() || release();
}
