// Full screen and the wake lock. Either may be missing or refused, and Calm goes on without it.
import { useLayoutEffect, useState } from 'preact/hooks';

/** Asks for the whole screen each time `wanted` turns true, and gives it back when the component goes. */
export function useFullScreen(wanted: boolean, onExit: () => void): void {
  useLayoutEffect(() => {
    // Granted only in the moments after a press.
    if (wanted) document.documentElement.requestFullscreen?.({ navigationUI: 'hide' }).catch(() => {});
  }, [wanted]);

  useLayoutEffect(() => {
    // The Escape that ends full screen never reaches the page as a key.
    const changed = () => document.fullscreenElement || onExit();
    document.addEventListener('fullscreenchange', changed);
    return () => {
      document.removeEventListener('fullscreenchange', changed);
      if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
    };
  }, []);
}

/**
 * Keeps the screen lit. Hiding the tab loses the lock, so `wanted` must be false meanwhile.
 *
 * Safari grants the lock only after a press, and a link or a reload comes with none. So after a refusal this gives a
 * function for a tap to call. A second refusal has some other cause, and the player is not asked again.
 */
export function useWakeLock(wanted: boolean): (() => void) | undefined {
  const [refused, setRefused] = useState(false);
  const [tapped, setTapped] = useState(false);
  useLayoutEffect(() => {
    if (!wanted) return;
    setRefused(false);
    const lock = navigator.wakeLock?.request('screen').catch(() => setRefused(true));
    return () => void lock?.then((held) => held?.release());
  }, [wanted, tapped]);
  return wanted && refused && !tapped ? () => setTapped(true) : undefined;
}
