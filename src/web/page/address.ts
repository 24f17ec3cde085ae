// The address bar and the Back button.
import { effect, type Signal, signal } from '@preact/signals';
import { type Link, parseLink } from '../platform/links.ts';
import { closeDialog, host } from './host.ts';

/** What an entry of the browser's history holds. A dialog puts a `cover` on an entry, for Back to take off. */
interface Mark {
  readonly round?: string | undefined;
  readonly layer?: 'covered' | 'cover' | undefined;
}

const markNow = (): Mark => (typeof history.state === 'object' && history.state) || {};
const linkNow = (): Link => ({ ...parseLink(location.hash), round: markNow().round });

/** The link that the player last followed. */
export const link: Signal<Link> = signal(linkNow());
let shown = { hash: location.hash, ...markNow() };

function change(how: 'pushState' | 'replaceState', hash: string, mark: Mark): void {
  try {
    history[how](mark, '', hash || location.pathname + location.search);
    shown = { hash: location.hash, ...mark };
  } catch {
    // Safari refuses more than a hundred changes in ten seconds; the next one catches up.
  }
}

function arrive(): void {
  const { hash, round, layer } = shown;
  if (layer === 'cover' && markNow().layer === 'covered') {
    change('replaceState', hash, { round });
    // The dialog was closed some other way, and Back must not be spent on nothing.
    if (host.dialog.peek()) closeDialog();
    else history.back();
    return;
  }
  shown = { hash: location.hash, ...markNow() };
  if (shown.hash === hash && shown.round === round) return;
  // One screen's last words would be found at the foot of the next.
  host.announce();
  link.value = linkNow();
}

addEventListener('popstate', arrive);
addEventListener('hashchange', arrive);

effect(() => {
  const { hash, round, layer } = shown;
  if (!host.dialog.value || layer === 'cover') return;
  change('replaceState', hash, { round, layer: 'covered' });
  change('pushState', hash, { round, layer: 'cover' });
});

/** Shows a screen's present state in the address bar, without opening it again. */
export function showAddress(hash: string, keepPrevious = false, round?: string): void {
  if (hash === shown.hash && round === shown.round) return;
  if (keepPrevious) change('pushState', hash, { round });
  else change('replaceState', hash, { round, layer: shown.layer });
}
