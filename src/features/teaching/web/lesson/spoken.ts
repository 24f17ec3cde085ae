import { useLayoutEffect } from 'preact/hooks';
import { host } from '../../../../web/page/host.ts';
import type { Stepping } from '../stepping.ts';

/** Tells a screen reader what a slide shows, each time that it comes to rest. */
export function useSpoken({ at, goal }: Stepping, ...sentences: readonly (string | false | undefined)[]): void {
  useLayoutEffect(() => {
    if (at === goal) host.announce(...sentences);
  }, [at === goal, sentences.join()]);
}
