import { effect, type Signal, signal } from '@preact/signals';
import type { Messages } from '../../text/messages.ts';
import { type Setting, setting } from './settings.ts';

// A language is a folder of text/, named by its tag. Only the one in use is downloaded.
const files = import.meta.glob<Messages>('../../text/*/index.ts', { import: 'messages' });
const loaders = new Map(Object.entries(files).map(([path, load]) => [path.split('/').at(-2) ?? '', load]));

export const LANGUAGES: readonly string[] = [...loaders.keys()];
export const languageChoice: Setting<string> = setting<string>('language', ['system', ...LANGUAGES]);

/** The catalogue in use. Nothing is rendered until `followLanguage` has filled it. */
export const text = signal<Messages>() as Signal<Messages>;
export const language: Signal<string> = signal('en');

function wanted(): string {
  const tags = navigator.languages.flatMap((tag) => [tag, tag.replace(/-.*/, '')]);
  return [languageChoice.value, ...tags].find((tag) => LANGUAGES.includes(tag)) ?? 'en';
}

async function use(tag: string, stillWanted: () => boolean): Promise<void> {
  const messages = await loaders.get(tag)?.();
  if (!messages || (text.peek() && !stillWanted())) return;
  text.value = messages;
  language.value = tag;
  document.documentElement.lang = tag;
}

/** Loads the chosen language, now and at each change. Settles when the first is ready. */
export function followLanguage(): Promise<void> {
  return new Promise((ready, failed) => {
    effect(() => {
      const tag = wanted();
      const stillWanted = () => tag === wanted();
      // A language that fails to load leaves the one in use, or else English.
      use(tag, stillWanted)
        .catch(() => (text.peek() ? undefined : use('en', stillWanted)))
        .then(ready, failed);
    });
  });
}
