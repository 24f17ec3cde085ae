// Keeps a small child on Learn's screens, as far as a page can.
import { useLayoutEffect } from 'preact/hooks';

export const HOME = '#/learn';
export const PARENTS_PAGE = '#/learn?parent';
export const PROGRESS_PAGE = '#/statistics/learn';
/** Stands for a deal's name in the address until one has been drawn. */
export const NEXT_LESSON = 'new';

/** Entries of the browser's history that lie under the child's screen. With two, a quick second Back meets one too. */
const BUFFERS = 2;

let buffered = false;
let handedOver = false;

/** How far the present entry is below the child's screen, if it is a buffer. */
const bufferDepth = (): number | undefined => history.state?.learnBuffer;

/** Every move within Learn replaces the address, so that Back can lead neither out nor round the gate. */
export function goTo(address: string): void {
  location.replace(address);
}

export function handOver(): void {
  handedOver = true;
  goTo(HOME);
}

function addBuffers(): void {
  if (buffered) return;
  buffered = true;
  const [state, address] = [bufferDepth() ? null : history.state, location.href];
  history.replaceState({ learnBuffer: BUFFERS }, '', HOME);
  for (let depth = BUFFERS - 1; depth > 0; depth--) history.pushState({ learnBuffer: depth }, '', HOME);
  history.pushState(state, '', address);
}

/** Going forward adds no entry, so browsers do not take it for a page that abuses the history. */
function bounce(event: Event): void {
  const depth = bufferDepth();
  if (!depth) return;
  event.stopImmediatePropagation();
  if (event.type === 'popstate') history.go(depth);
}

/** Zooming stays possible on a page that was handed over zoomed in, or there would be no way to zoom out. */
function stopZooming(signal: AbortSignal): void {
  const isZoomed = () => (visualViewport?.scale ?? 1) > 1.01;
  const update = () => document.documentElement.classList.toggle('no-zoom', !isZoomed());
  update();
  visualViewport?.addEventListener('resize', update, { signal });
  // Safari's own event, for the versions that zoom whatever `touch-action` says.
  document.addEventListener('gesturestart', (event) => isZoomed() || event.preventDefault(), { signal });
  signal.addEventListener('abort', () => document.documentElement.classList.remove('no-zoom'));
}

/** For as long as a child's screen shows. Back works as usual for a grown-up who has only looked at the first one. */
export function useStayInLearn(inLesson: boolean): void {
  useLayoutEffect(() => {
    const stopper = new AbortController();
    const { signal } = stopper;
    for (const type of ['popstate', 'hashchange']) addEventListener(type, bounce, { capture: true, signal });
    stopZooming(signal);
    return () => {
      stopper.abort();
      buffered = false;
    };
  }, []);
  useLayoutEffect(() => {
    if (inLesson || handedOver || bufferDepth()) addBuffers();
    handedOver = false;
  }, [inLesson]);
}
