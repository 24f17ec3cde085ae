import { useLayoutEffect, useState } from 'preact/hooks';
import { host } from '../../../../web/page/host.ts';

/** A number that eases to each new value, for shapes that CSS cannot move in every browser. */
export function useGlide(goal: number, milliseconds: number): number {
  const [now, setNow] = useState(goal);
  useLayoutEffect(() => {
    if (host.reducedMotion.value || now === goal) return setNow(goal);
    const started = performance.now();
    let frame = requestAnimationFrame(function draw() {
      const part = Math.min(1, (performance.now() - started) / milliseconds);
      setNow(goal + (now - goal) * (1 - part * part * (3 - 2 * part)));
      if (part < 1) frame = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(frame);
  }, [goal]);
  return now;
}
