// Lets the browser show one frame before Preact next renders, so that a slow phone answers a press at once.
import { options } from 'preact';

/** Milliseconds. A hidden tab draws no frame, so the wait has an end of its own. */
const LONGEST_WAIT = 100;

let timer: ReturnType<typeof setTimeout> | undefined;
let heldBack: (() => void) | undefined;

/** Renders whatever was held back. */
export function drawNow(): void {
  const render = heldBack;
  clearTimeout(timer);
  timer = heldBack = undefined;
  render?.();
}

export function drawAfterFrame(): void {
  timer ??= setTimeout(drawNow, LONGEST_WAIT);
  requestAnimationFrame(() => setTimeout(drawNow));
}

options.debounceRendering = (render) =>
  queueMicrotask(() => {
    if (timer === undefined) render();
    else heldBack = render;
  });

/** Input is never handled by a screen that is a move behind, or by a button that the move has taken away. */
function catchUp(event: Event): void {
  if (timer === undefined) return;
  drawNow();
  if (event.type !== 'keydown' && !(event.target as Node).isConnected) event.stopPropagation();
}

for (const input of ['keydown', 'pointerdown', 'pointerup', 'click']) addEventListener(input, catchUp, true);
