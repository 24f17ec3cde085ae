// A language is a folder of locales/, named by its tag. Only the one in use is downloaded, a part at a time.
import { batch, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Messages } from '../../locales/messages.ts';

/** A file that every language has. */
type Part = 'table' | 'games' | 'screens';

const FILES = import.meta.glob<Partial<Messages>>('../../locales/*/{table,games,screens}.ts');
const load = (part: Part, tag: string) => FILES[`../../locales/${tag}/${part}.ts`]?.();

export const LANGUAGES: readonly string[] = [
  ...new Set(Object.keys(FILES).map((path) => path.split('/').at(-2) ?? '')),
];

export interface Language {
  /** It holds the first table's words, and any parts that have been asked for with `need`. */
  readonly text: ReadonlySignal<Messages>;
  readonly tag: ReadonlySignal<string>;
  /** Settles when the part is in `text`, and keeps it there through any change of language. */
  need(part: Part): Promise<void>;
  /** Settles when there is a `text`, and keeps it in the language that is wanted until `stop`. */
  follow(): Promise<void>;
  stop(): void;
}

/** `wanted` gives language tags, the best first, and may read signals. */
export function makeLanguage(wanted: () => readonly string[]): Language {
  const text = signal<Messages>() as Signal<Messages>;
  const tag = signal('en');
  const parts = new Set<Part>(['table']);
  const best = () =>
    wanted()
      .flatMap((one) => [one, one.replace(/-.*/, '')])
      .find((one) => LANGUAGES.includes(one)) ?? 'en';
  let stop = () => {};

  async function use(language: string, asked: string): Promise<void> {
    const known = parts.size;
    const words = await Promise.all([...parts].map((part) => load(part, language)));
    if (parts.size > known) return use(language, asked);
    if (text.peek() && asked !== best()) return;
    batch(() => {
      text.value = Object.assign({}, ...words);
      tag.value = language;
    });
  }

  async function need(part: Part): Promise<void> {
    if (parts.has(part)) return;
    const language = tag.peek();
    const words = await load(part, language);
    if (language !== tag.peek()) return need(part);
    parts.add(part);
    text.value = Object.assign({}, text.peek(), words);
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
