import { type Signal, signal } from '@preact/signals';
import { type Link, parseLink } from '../platform/links.ts';

/** The link that the player last followed. */
export const link: Signal<Link> = signal(parseLink(location.hash));

addEventListener('hashchange', () => {
  link.value = parseLink(location.hash);
});

/** Shows a screen's present state in the address bar, without opening it again. */
export function showAddress(hash: string, keepPrevious = false): void {
  if (hash === location.hash) return;
  try {
    history[keepPrevious ? 'pushState' : 'replaceState'](null, '', hash);
  } catch {
    // Safari refuses more than a hundred changes in ten seconds; the next one catches up.
  }
}
