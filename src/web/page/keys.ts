import { useLayoutEffect, useRef } from 'preact/hooks';
import { openDialogs } from './attention.ts';
import { type Setting, setting } from './settings.ts';

/** Actions by key: a lower-case character, or a name such as `escape`. Space is `' '`. */
export type Keys = Readonly<Record<string, (() => void) | undefined>>;

/** Speech input sets off single-character keys by accident, so they can be turned off (WCAG 2.1.4). */
export const letterKeys: Setting<boolean> = setting('letterKeys', [true, false]);

const maps: { current: Keys }[] = [];
/** Keys pressed while a game is being fetched from storage. They are played when it arrives. */
let early: string[] | undefined = [];
/** A control that was only clicked should not take Space away from the game. */
let focusFromPointer = false;

function keyOf(event: KeyboardEvent): string | undefined {
  const key = event.key?.toLowerCase();
  if (event.ctrlKey || event.metaKey) return key === 'z' ? (event.shiftKey ? 'y' : 'z') : undefined;
  return event.altKey || (!letterKeys.value && /^\S$/.test(key)) ? undefined : key;
}

function actionFor(key: string): (() => void) | undefined {
  return maps.findLast((map) => map.current[key])?.current[key];
}

function onKeyDown(event: KeyboardEvent): void {
  if (/^(Tab|Arrow)/.test(event.key)) focusFromPointer = false;
  const key = keyOf(event);
  const target = event.target as Element;
  if (!key || openDialogs.peek() > 0 || target.closest('textarea, select, input:not([type=range])')) return;
  const control = target.closest<HTMLElement>('button, summary');
  if (key === ' ' && control && !focusFromPointer) return;
  const action = actionFor(key);
  if (!action) return void early?.push(key);
  event.preventDefault();
  // Firefox would still click a focused button as Space is released.
  if (key === ' ') control?.blur();
  action();
}

export function listenForKeys(): void {
  addEventListener('keydown', onKeyDown);
  addEventListener('pointerdown', () => (focusFromPointer = true), { capture: true });
}

/** Keeps key presses for a game that is still on its way. */
export function holdKeys(): void {
  early ??= [];
}

/** Plays the keys that were held, letting the screen catch up after each. */
export async function releaseKeys(): Promise<void> {
  const held = early ?? [];
  early = undefined;
  for (const key of held) {
    actionFor(key)?.();
    await Promise.resolve();
  }
}

/** Binds keys for as long as a component is on the page. */
export function useKeys(keys: Keys): void {
  const map = useRef(keys);
  map.current = keys;
  useLayoutEffect(() => {
    maps.push(map);
    return () => void maps.splice(maps.indexOf(map), 1);
  }, []);
}
