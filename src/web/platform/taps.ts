// Makes taps mean what the player meant, for every control under a root. No screen has to do anything for this.
import { Guard } from '../../engine/controller/guard.ts';

/** A dialog counts, because a tap on its backdrop closes it. */
const CONTROLS = 'a, button, input, select, textarea, label, summary, dialog, [role=button]';

/** Pixels by which the two halves of a double tap may differ. A mouse stays put, and a finger does not. */
const MOUSE_SPREAD = 8;
const FINGER_SPREAD = 40;

/** Pixels that a finger may wander in a tap. */
export const WOBBLE = 10;
/** Milliseconds after which a finger is resting, and no longer tapping. */
const LONGEST_TAP = 700;

interface Position {
  readonly clientX: number;
  readonly clientY: number;
}

/** A tap that counted, and what the player could see as it was made. */
interface Tap extends Position {
  readonly control: Element | null;
  readonly around: ReadonlyMap<Element, { readonly box: DOMRect; readonly words: string }>;
}

function distance(a: Position, b: Position): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

function isWithin({ clientX, clientY }: Position, box: DOMRect, margin = 0): boolean {
  const across = clientX >= box.left - margin && clientX <= box.right + margin;
  return across && clientY >= box.top - margin && clientY <= box.bottom + margin;
}

function controlOf(event: Event): Element | null {
  return event.target instanceof Element ? event.target.closest(CONTROLS) : null;
}

/** A count that goes up, as on a column of the tally, does not change what a control means. */
function wordsOf(control: Element): string {
  return `${control.getAttribute('href')} ${control.textContent?.replace(/[\d\s,.]/g, '')}`;
}

function noteTap(event: MouseEvent, root: Document | ShadowRoot): Tap {
  const around = new Map<Element, { box: DOMRect; words: string }>();
  const reachable = root.querySelector('dialog[open]') ?? root;
  for (const control of reachable.querySelectorAll(CONTROLS)) {
    const box = control.getBoundingClientRect();
    if (isWithin(event, box, FINGER_SPREAD)) around.set(control, { box, words: wordsOf(control) });
  }
  return { clientX: event.clientX, clientY: event.clientY, control: controlOf(event), around };
}

/** Whether the player may have meant this press: its control stood there, with the same words, before the last tap. */
function wasMeant(event: MouseEvent, control: Element, last: Tap): boolean {
  const before = last.around.get(control);
  if (control === last.control) {
    if (control.hasAttribute('data-once')) return false;
    return control.hasAttribute('data-repeats') || before?.words === wordsOf(control);
  }
  // A label passes its click on to its input.
  if (last.control instanceof HTMLLabelElement && last.control.control === control) return true;
  return before !== undefined && isWithin(event, before.box) && before.words === wordsOf(control);
}

/**
 * Stops the second half of a double tap from landing on what the first half brought: a dialog, what lay under a dialog,
 * another screen, or a button with new words. It goes by time and place, since on iOS a click's `detail` is always 1.
 *
 * Quick taps on one unchanged control all count. Mark a control `data-once` if a double tap on it must act once, and
 * `data-repeats` if quick taps must count even though its words change.
 */
function guardDoubleTaps(root: Document | ShadowRoot, signal: AbortSignal): void {
  let last: Tap | undefined;
  let spread = MOUSE_SPREAD;
  // The events' own times are used, so that a busy page does not take a double tap for two slow ones.
  let time = 0;
  const guard = new Guard({ now: () => time, after: () => () => {} }, () => {});

  function isStray(event: MouseEvent): boolean {
    time = event.timeStamp;
    const control = controlOf(event);
    if (!last || !control || !guard.waiting || distance(event, last) > spread) return false;
    return !wasMeant(event, control, last);
  }

  function onClick(event: MouseEvent) {
    // A click that a script or a key made has no place.
    if (event.clientX === 0 && event.clientY === 0) return;
    if (isStray(event) && !guard.admits()) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else {
      last = noteTap(event, root);
      guard.raise();
    }
  }

  const on = listenerOn(root, signal);
  on('pointerdown', ({ pointerType }) => (spread = pointerType === 'mouse' ? MOUSE_SPREAD : FINGER_SPREAD));
  // Sliders and lists act before there is a click.
  on('mousedown', (event) => isStray(event) && event.preventDefault());
  on('click', onClick);
  on('keydown', () => guard.lower());
}

/** While one finger rests on the screen, browsers send no click for another. This sends it. */
function clickBesideRestingFingers(root: Document | ShadowRoot, signal: AbortSignal): void {
  const fingers = new Map<number, Position & { readonly time: number; crowded: boolean }>();

  function onStart({ changedTouches, touches, timeStamp }: TouchEvent) {
    if (touches.length === changedTouches.length) fingers.clear();
    for (const { identifier, clientX, clientY } of changedTouches)
      fingers.set(identifier, { clientX, clientY, time: timeStamp, crowded: false });
    if (touches.length > 1) for (const finger of fingers.values()) finger.crowded = true;
  }

  function onMove({ changedTouches }: TouchEvent) {
    for (const touch of changedTouches) {
      const start = fingers.get(touch.identifier);
      if (start && distance(start, touch) >= WOBBLE) fingers.delete(touch.identifier);
    }
  }

  function onEnd(event: TouchEvent) {
    for (const { identifier, target, clientX, clientY } of event.changedTouches) {
      const start = fingers.get(identifier);
      // Fingers that lift together are in the event of each.
      if (!start || target !== event.target) continue;
      fingers.delete(identifier);
      if (!start.crowded || event.timeStamp - start.time > LONGEST_TAP) continue;
      // In case a browser sends a click of its own after all.
      if (event.cancelable) event.preventDefault();
      const control = controlOf(event);
      if (control?.matches(':disabled')) continue;
      if (control instanceof HTMLElement && control.matches('input, textarea, select')) control.focus();
      const click = { bubbles: true, cancelable: true, composed: true, detail: 1, clientX, clientY };
      target.dispatchEvent(new MouseEvent('click', click));
    }
  }

  const on = listenerOn(root, signal);
  on('touchstart', onStart, { passive: true });
  on('touchmove', onMove, { passive: true });
  on('touchend', onEnd);
}

/** Gives a way to hear events under `root` before any control does, until `signal` is aborted. */
function listenerOn(root: EventTarget, signal: AbortSignal) {
  return <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => unknown,
    options?: AddEventListenerOptions,
  ) => root.addEventListener(type, listener as EventListener, { ...options, capture: true, signal });
}

export function watchTaps(root: Document | ShadowRoot, signal: AbortSignal): void {
  guardDoubleTaps(root, signal);
  clickBesideRestingFingers(root, signal);
}
