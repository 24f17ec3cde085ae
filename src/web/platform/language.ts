import { effect, type Signal, signal } from '@preact/signals';
import { en } from '../../text/en/index.ts';
import type { Messages } from '../../text/messages.ts';
import { type Setting, setting } from './settings.ts';

// A language is one file in this folder, named by its tag.
const files = import.meta.glob<Messages>('../../text/languages/*.ts', { import: 'messages' });
const loaders = new Map(Object.entries(files).map(([path, load]) => [path.replace(/.*\/|\.ts$/g, ''), load]));

export const LANGUAGES: readonly string[] = ['en', ...loaders.keys()];
export const languageChoice: Setting<string> = setting<string>('language', ['system', ...LANGUAGES]);

/** The catalogue in use, and its language's tag. */
export const text: Signal<Messages> = signal(en);
export const language: Signal<string> = signal('en');

function wanted(): string {
  if (languageChoice.value !== 'system') return languageChoice.value;
  const tags = navigator.languages.flatMap((tag) => [tag, tag.replace(/-.*/, '')]);
  return tags.find((tag) => LANGUAGES.includes(tag)) ?? 'en';
}

/** Loads the chosen language, now and at each change. Settles when the first is ready. */
export function followLanguage(): Promise<void> {
  return new Promise((ready) => {
    effect(() => {
      const tag = wanted();
      const use = (messages: Messages) => {
        if (tag !== wanted()) return;
        text.value = messages;
        language.value = tag;
        document.documentElement.lang = tag;
      };
      // A language that fails to load leaves the one in use.
      (loaders.get(tag)?.() ?? Promise.resolve(en)).then(use, () => {}).then(ready);
    });
  });
}
