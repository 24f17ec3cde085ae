import type { RefCallback } from 'preact';
import { useCallback, useState } from 'preact/hooks';

/** Pixels up to which the table's box has no room for a bar under the controls, and none for that bar's icons. */
const [WIDTH, HEIGHT, NARROW] = [480, 760, 350];

/** Classes for the stage, by its own size and not the window's, and a ref for any element in it. */
export function useCramped(): [string, RefCallback<HTMLElement>] {
  const [classes, setClasses] = useState('');
  const ref = useCallback((element: HTMLElement | null) => {
    const stage = element?.closest('.stage');
    if (!stage) return;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = stage;
      setClasses(`${width <= WIDTH && height <= HEIGHT ? 'cramped' : ''} ${width <= NARROW ? 'narrow' : ''}`);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(stage);
    measure();
    return () => observer.disconnect();
  }, []);
  return [classes, ref];
}
