// A language is a folder of text/, named by its tag. Only the one in use is downloaded, and only the topics needed.
import { batch, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Messages } from '../../text/messages.ts';

/** One file of text/ in every language, as `import.meta.glob` gives it. */
export type Topic = Readonly<Record<string, () => Promise<unknown>>>;

const FIRST_TABLE: Topic = import.meta.glob('../../text/*/first-table.ts');
export const EVERY_TOPIC: Topic = import.meta.glob('../../text/*/index.ts', { import: 'messages' });

const tagOf = (path: string) => path.split('/').at(-2) ?? '';
export const LANGUAGES: readonly string[] = Object.keys(FIRST_TABLE).map(tagOf);

export interface Language {
  /** It holds the first table's topics, and any that have been asked for with `need`. */
  readonly text: ReadonlySignal<Messages>;
  readonly tag: ReadonlySignal<string>;
  /** Settles when the topic is in `text`, and keeps it there through any change of language. */
  need(topic: Topic): Promise<void>;
  /** Settles when there is a `text`, and keeps it in the language that is wanted until `stop`. */
  follow(): Promise<void>;
  stop(): void;
}

/** `wanted` gives language tags, the best first, and may read signals. */
export function makeLanguage(wanted: () => readonly string[]): Language {
  const text = signal<Messages>() as Signal<Messages>;
  const tag = signal('en');
  const topics = new Set([FIRST_TABLE]);
  const best = () =>
    wanted()
      .flatMap((one) => [one, one.replace(/-.*/, '')])
      .find((one) => LANGUAGES.includes(one)) ?? 'en';
  const load = (topic: Topic, language: string) =>
    Object.entries(topic).find(([path]) => tagOf(path) === language)?.[1]();
  let stop = () => {};

  async function use(language: string, asked: string): Promise<void> {
    const known = topics.size;
    const parts = await Promise.all([...topics].map((topic) => load(topic, language)));
    if (topics.size > known) return use(language, asked);
    if (text.peek() && asked !== best()) return;
    batch(() => {
      text.value = Object.assign({}, ...parts);
      tag.value = language;
    });
  }

  async function need(topic: Topic): Promise<void> {
    if (topics.has(topic)) return;
    const language = tag.peek();
    const part = await load(topic, language);
    if (language !== tag.peek()) return need(topic);
    topics.add(topic);
    text.value = Object.assign({}, text.peek(), part);
  }

  const follow = () =>
    new Promise<void>((ready, failed) => {
      stop = effect(() => {
        const asked = best();
        // A language that fails to load leaves the one in use, or else English.
        use(asked, asked)
          .catch(() => (text.peek() ? undefined : use('en', asked)))
          .then(ready, failed);
      });
    });
  return { text, tag, need, follow, stop: () => stop() };
}
