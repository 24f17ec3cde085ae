// Asking the browser not to forget this site, and advising the player where it still may.

/** Holds `due` once something is worth keeping, and then `given`. It is about this browser, so it is no setting. */
const ADVICE_KEY = 'clock-solitaire.advice';

let asked = false;

function readAdvice(): string | null {
  try {
    return localStorage.getItem(ADVICE_KEY);
  } catch {
    return null;
  }
}

function writeAdvice(state: 'due' | 'given'): void {
  try {
    localStorage.setItem(ADVICE_KEY, state);
  } catch {
    // Storage is denied, and the player has been told that nothing can be saved.
  }
}

/** Safari, and so every browser on iOS, erases a site after seven days without a visit, unless it is installed. */
export function mayForgetSite(): boolean {
  const isSafari = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\/|Android/.test(navigator.userAgent);
  return isSafari && !matchMedia('(display-mode: standalone)').matches && !Reflect.get(navigator, 'standalone');
}

function askToPersist(): void {
  // Firefox asks the player, which would end Calm's full screen.
  if (document.fullscreenElement) document.addEventListener('fullscreenchange', askToPersist, { once: true });
  else navigator.storage?.persist?.().catch(() => {});
}

/** Call it when something is saved that the player would miss. */
export function noteWorthKeeping(): void {
  if (asked) return;
  asked = true;
  askToPersist();
  if (mayForgetSite() && !readAdvice()) writeAdvice('due');
}

export function isAdviceDue(): boolean {
  return readAdvice() === 'due';
}

export function noteAdviceGiven(): void {
  writeAdvice('given');
}
