import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type Context, createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { Messages } from '../../locales/messages.ts';
import { Keyboard, type Keys, LETTER_KEYS } from './keyboard.ts';
import type { Language } from './language.ts';
import { oneOf, type Preference, type Settings } from './settings.ts';
import { SOUND_ON, Sound } from './sound.ts';
import { watchTaps } from './taps.ts';
import { allowTranslation } from './translation.ts';

export const LAYOUT: Preference<'dial' | 'rows'> = oneOf('layout', ['dial', 'rows']);
export const LESS_MOTION: Preference<boolean> = oneOf('lessMotion', [false, true]);

/** All that a table takes from around it. The app has one, and so has each table in somebody else's page. */
export interface Host {
  /** False in somebody else's page, which has a main part and a focus of its own. */
  readonly ownsPage: boolean;
  readonly text: ReadonlySignal<Messages>;
  readonly language: Language;
  readonly settings: Settings;
  readonly keyboard: Keyboard;
  readonly sound: Sound;
  readonly reducedMotion: ReadonlySignal<boolean>;
  /** Whether the piles stand in rows, and not round the dial. */
  readonly inRows: ReadonlySignal<boolean>;
  /** An element that renders a `Dialog`. There is one at a time. */
  readonly dialog: Signal<JSX.Element | undefined>;
  /** Whether the table can be seen. Whatever moves by itself waits while it cannot. */
  readonly watched: ReadonlySignal<boolean>;
  /** A message that stays in view until it is dismissed. */
  readonly notice: Signal<string | undefined>;
  readonly celebrating: Signal<boolean>;
  /** What the status region holds. The serial number makes a repeated sentence be read again. */
  readonly announcement: ReadonlySignal<{ readonly serial: number; readonly words: string }>;
  /** Tells a screen reader. */
  announce(...sentences: readonly (string | undefined | false)[]): void;
  /** Follows a media query for as long as the host lasts. */
  media(query: string): ReadonlySignal<boolean>;
  destroy(): void;
}

/** Keys and gestures are heard only within `root`. */
export function makeHost(root: Window | ShadowRoot, settings: Settings, language: Language): Host {
  const life = new AbortController();
  function follow(source: EventTarget, event: string, read: () => boolean): ReadonlySignal<boolean> {
    const state = signal(read());
    source.addEventListener(event, () => (state.value = read()), { signal: life.signal });
    return state;
  }
  function media(query: string): ReadonlySignal<boolean> {
    const list = matchMedia(query);
    return follow(list, 'change', () => list.matches);
  }
  const visible = follow(document, 'visibilitychange', () => !document.hidden);
  const still = media('(prefers-reduced-motion: reduce)');
  const dialog = signal<JSX.Element>();
  const announcement = signal({ serial: 0, words: '' });
  const keyboard = new Keyboard();
  const sound = new Sound(() => settings(SOUND_ON).value);
  const content = root instanceof ShadowRoot ? root : document;
  watchTaps(content, life.signal);
  const stops = [
    keyboard.listen(root, dialog, () => settings(LETTER_KEYS).value),
    sound.listen(root),
    allowTranslation(content),
    effect(() => void (settings(SOUND_ON).value || sound.hush())),
    language.stop,
  ];
  return {
    ownsPage: root === window,
    text: language.text,
    language,
    settings,
    keyboard,
    sound,
    reducedMotion: computed(() => settings(LESS_MOTION).value || still.value),
    inRows: computed(() => settings(LAYOUT).value === 'rows'),
    dialog,
    watched: computed(() => visible.value && !dialog.value),
    notice: signal(),
    celebrating: signal(false),
    announcement,
    announce(...sentences) {
      announcement.value = { serial: announcement.peek().serial + 1, words: sentences.filter(Boolean).join(' ') };
    },
    media,
    destroy() {
      life.abort();
      for (const stop of stops) stop();
    },
  };
}

export const HostContext: Context<Host> = createContext(undefined as unknown as Host);

export function useHost(): Host {
  return useContext(HostContext);
}

/** Binds keys for as long as a component is on the page. */
export function useKeys(keys: Keys): void {
  const { keyboard } = useHost();
  const map = useRef(keys);
  map.current = keys;
  useLayoutEffect(() => keyboard.bind(map), []);
}
