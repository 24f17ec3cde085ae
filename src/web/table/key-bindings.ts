// Keys are bound together with their labels, so the list of keys can show exactly those that work.
import { type Signal, signal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { KeyBinding } from '../../presenter/scene.ts';
import { useHost, useKeys } from '../platform/host.ts';
import type { Keyboard } from '../platform/keyboard.ts';

/** The bindings of each component that has some. */
type Bound = ReadonlyMap<object, readonly KeyBinding[]>;

const boundByKeyboard = new WeakMap<Keyboard, Signal<Bound>>();

function boundTo(keyboard: Keyboard): Signal<Bound> {
  const bound = boundByKeyboard.get(keyboard) ?? signal<Bound>(new Map());
  boundByKeyboard.set(keyboard, bound);
  return bound;
}

/** The keys of a table that work now. A component that reads them is drawn again when they change. */
export function keyBindingsOf(keyboard: Keyboard): KeyBinding[] {
  return [...boundTo(keyboard).value.values()].flat();
}

/** Binds keys for as long as a component is on the page. Space is `' '`. */
export function useKeyBindings(bindings: readonly KeyBinding[]): void {
  const bound = boundTo(useHost().keyboard);
  const component = useRef(undefined);
  useKeys(Object.fromEntries(bindings.flatMap(({ keys, press }) => keys.map((key) => [key, () => press(key)]))));
  useLayoutEffect(() => {
    bound.value = new Map(bound.peek()).set(component, bindings);
  });
  useLayoutEffect(
    () => () => {
      bound.value = new Map([...bound.peek()].filter(([owner]) => owner !== component));
    },
    [],
  );
}
