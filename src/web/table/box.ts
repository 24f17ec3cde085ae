import type { RefCallback } from 'preact';
import { useCallback, useRef } from 'preact/hooks';

/** Pixels of height up to which a wide box is a phone on its side, and a tall one is short. */
const [SHORT_WIDE, SHORT_TALL] = [540, 440];
/** Pixels up to which a box has no room for a bar under a full table's controls, and none for that bar's icons. */
const [CRAMPED_WIDTH, CRAMPED_HEIGHT, NARROW] = [480, 760, 350];

function shapeOf(width: number, height: number): string[] {
  const wide = width > height * 1.1;
  const short = height <= (wide ? SHORT_WIDE : SHORT_TALL);
  const cramped = width <= CRAMPED_WIDTH && height <= CRAMPED_HEIGHT;
  const shape = { wide, tall: !wide, short, roomy: width > height * 1.5, cramped, narrow: width <= NARROW };
  return Object.entries(shape).flatMap(([name, holds]) => (holds ? name : []));
}

/**
 * Gives an element its own size as `--box-w` and `--box-h`, and its shape as classes, since Safari 15 has no container
 * queries. As a ref it runs before the board measures its room. Put `shape` among the classes that are rendered.
 */
export function useBox(): {
  readonly ref: RefCallback<HTMLElement>;
  readonly element: HTMLElement | undefined;
  readonly shape: string;
} {
  const box = useRef<{ element?: HTMLElement; shape: string[] }>({ shape: [] }).current;
  const ref = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    box.element = element;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      element.style.setProperty('--box-w', `${width}px`);
      element.style.setProperty('--box-h', `${height}px`);
      element.classList.remove(...box.shape);
      box.shape = shapeOf(width, height);
      element.classList.add(...box.shape);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return {
    ref,
    get element() {
      return box.element;
    },
    shape: box.shape.join(' '),
  };
}
