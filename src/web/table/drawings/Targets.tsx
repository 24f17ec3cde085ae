import type { JSX, TargetedKeyboardEvent, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { distanceTo, type Layout, type Point, type Zone } from '../../board/layout.ts';

/** A place on the board that can be pressed: a pile, or one card. */
export interface Target {
  readonly key: string;
  readonly label: string;
  readonly zone: Zone;
  /** `lit` marks where to go, `chosen` what has been picked up, and `wrong` a mistaken press. */
  readonly look?: 'lit' | 'chosen' | 'wrong' | undefined;
  press(): void;
  /** The cards that a drag from here carries, and what to do when they are let go on another target. */
  readonly drag?: { readonly cards: readonly number[]; start?(): void; drop(key: string): void } | undefined;
}

interface Props {
  /** In the order that the arrow keys follow. */
  readonly targets: readonly Target[];
  readonly layout: Layout;
  lift(cards: readonly number[]): (offset: Point) => void;
  letGo(): void;
}

/** Pixels that a finger may wander in a tap. */
const WOBBLE = 10;
/** Table units by which a drop may miss a target. */
const REACH = 70;
const STEPS: Readonly<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

interface Grip {
  readonly pointer: number;
  readonly target: Target;
  readonly start: Point;
  hold?: (offset: Point) => void;
}

/** Real buttons laid over the cards. They take every tap, drag and key, so the cards need take none. */
export function Targets({ targets, layout, lift, letGo }: Props): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  const grip = useRef<Grip>(undefined);
  const dragged = useRef(false);
  const [focused, setFocused] = useState<string>();
  const tabStop = targets.find(({ key }) => key === focused) ?? targets[0];

  const hadFocus = layer.current?.contains(document.activeElement);

  // When the focused target goes away, the keyboard stays on the table.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      layer.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  });

  // A target that goes away in mid-drag sends no more events, so its card is let go here.
  useLayoutEffect(() => {
    if (!grip.current || targets.some(({ key }) => key === grip.current?.target.key)) return;
    grip.current = undefined;
    letGo();
  });

  function onPointerDown(event: TargetedPointerEvent<HTMLElement>, target: Target) {
    if (!event.isPrimary || event.button !== 0) return;
    dragged.current = false;
    grip.current = { pointer: event.pointerId, target, start: { x: event.clientX, y: event.clientY } };
    if (target.drag) event.currentTarget.setPointerCapture(event.pointerId);
  }

  /** The grip that this event continues, unless a move made meanwhile has taken its cards away. */
  function follow(event: PointerEvent) {
    const held = grip.current;
    const box = layer.current?.getBoundingClientRect();
    if (!box || held?.pointer !== event.pointerId || !held.target.drag) return undefined;
    const drag = targets.find(({ key }) => key === held.target.key)?.drag;
    if (!drag || String(drag.cards) !== String(held.target.drag.cards)) return undefined;
    const unit = box.width / layout.width;
    const offset = { x: (event.clientX - held.start.x) / unit, y: (event.clientY - held.start.y) / unit };
    const point = {
      x: (event.clientX - box.x) / unit - layout.width / 2,
      y: (event.clientY - box.y) / unit - layout.height / 2,
    };
    return { held, drag, offset, point, pixels: Math.hypot(offset.x, offset.y) * unit };
  }

  function onPointerMove(event: PointerEvent) {
    const now = follow(event);
    if (!now || (!now.held.hold && now.pixels < WOBBLE)) return;
    if (!now.held.hold) now.drag.start?.();
    now.held.hold ??= lift(now.drag.cards);
    now.held.hold(now.offset);
  }

  function onPointerEnd(event: PointerEvent) {
    const now = follow(event);
    const held = grip.current;
    if (held?.pointer !== event.pointerId) return;
    grip.current = undefined;
    if (!held.hold) return;
    dragged.current = true;
    if (now && event.type === 'pointerup') {
      const [under] = targets.toSorted((a, b) => distanceTo(a.zone, now.point) - distanceTo(b.zone, now.point));
      // Let go where it began, it was a tap with a shaky hand, unless it had gone far.
      if (under?.key === held.target.key) {
        if (now.pixels < 3 * WOBBLE && !now.drag.start) under.press();
      } else if (under && distanceTo(under.zone, now.point) < REACH) now.drag.drop(under.key);
    }
    letGo();
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>, place: number) {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = layer.current?.children[(place + step + targets.length) % targets.length];
    if (next instanceof HTMLElement) next.focus();
  }

  return (
    <div class="targets" ref={layer}>
      {targets.map((target, place) => {
        const { x, y, width, height, angle } = target.zone;
        return (
          <button
            key={target.key}
            type="button"
            class={`target ${target.look ?? ''} ${target.zone.round ? 'round' : ''} ${target.drag ? 'draggable' : ''}`}
            data-target={target.key}
            aria-label={target.label}
            aria-pressed={target.look === 'chosen' || undefined}
            tabIndex={target === tabStop ? 0 : -1}
            style={{
              width: `${(100 * width) / layout.width}%`,
              height: `${(100 * height) / layout.height}%`,
              transform: `translate(${(100 * x) / width}%, ${(100 * y) / height}%) rotate(${angle}deg)`,
            }}
            // The click that ends a drag is not a press. A click from the keyboard has no `detail`.
            onClick={(event) => (dragged.current && event.detail > 0) || target.press()}
            onFocus={() => setFocused(target.key)}
            onKeyDown={(event) => onKeyDown(event, place)}
            onPointerDown={(event) => onPointerDown(event, target)}
            onPointerMove={onPointerMove}
            // Chromium takes a flick for a fling, whatever `touch-action` says, and the next tap would only stop it.
            onTouchMove={(event) => grip.current?.hold && event.cancelable && event.preventDefault()}
            onPointerUp={onPointerEnd}
            onPointerCancel={onPointerEnd}
          />
        );
      })}
    </div>
  );
}
