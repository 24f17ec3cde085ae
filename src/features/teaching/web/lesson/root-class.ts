import { useLayoutEffect } from 'preact/hooks';

/** Marks the whole page for as long as a component is on it, for styles that reach beyond the screen. */
export function useRootClass(name: string): void {
  useLayoutEffect(() => {
    document.documentElement.classList.add(name);
    return () => document.documentElement.classList.remove(name);
  }, [name]);
}
