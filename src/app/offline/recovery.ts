import { effect } from '@preact/signals';
import { link } from '../../web/page/address.ts';
import { host } from '../../web/page/host.ts';
import { languageChoice } from '../../web/page/language.ts';
import { reloadIfReachable } from '../../web/page/Page.tsx';

/**
 * A browser remembers a failed `import()`, and each file that it needed, until the page is loaded again. So after one,
 * the player's next step towards a screen, a dialog or a language reloads. The game is saved, and comes back.
 */
export function recoverFromFailedDownloads(): void {
  let failed = false;
  addEventListener('vite:preloadError', () => (failed = true));
  const step = () => void (failed && reloadIfReachable());
  link.subscribe(step);
  host.dialog.subscribe((dialog) => dialog && step());
  effect(() => void (languageChoice.value && step()));
}
