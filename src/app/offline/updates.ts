import { type Signal, signal } from '@preact/signals';

/** Whether a new version is installed and waiting. The shell offers it between games. */
export const updateReady: Signal<boolean> = signal(false);

const HOUR = 3_600_000;
/** Long enough for the first table to have all it needs before the rest is fetched. */
const SETTLING = 1500;

let registration: ServiceWorkerRegistration | undefined;

async function register(): Promise<void> {
  const found = await navigator.serviceWorker.register('sw.js');
  registration = found;
  const look = () => {
    if (found.waiting && found.active) updateReady.value = true;
  };
  const follow = () => found.installing?.addEventListener('statechange', look);
  found.addEventListener('updatefound', follow);
  follow();
  look();
  found.active?.postMessage('opened');
  setInterval(() => found.update().catch(() => {}), HOUR);
}

/** Makes the app work offline, where the browser allows it, and looks out for new versions. */
export function watchForUpdates(): void {
  if (!import.meta.env.PROD) return;
  setTimeout(() => register().catch(() => {}), SETTLING);
}

/** Reloads this tab into the new version. Other tabs play on in theirs. */
export function applyUpdate(): void {
  const waiting = registration?.waiting;
  // Another tab may have accepted it already.
  if (!waiting) location.reload();
  waiting?.addEventListener('statechange', () => waiting.state === 'activated' && location.reload());
  waiting?.postMessage('take-over');
}
