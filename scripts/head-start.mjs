import { firstChunks } from './first-chunks.mjs';

/** Runs in the page. It guesses the language as src/web/platform/language.ts does; a wrong guess only wastes a fetch. */
function preloadLanguage(settingsKey, files) {
  const tags = navigator.languages.map((tag) => tag.split('-')[0]);
  try {
    tags.unshift(JSON.parse(localStorage[settingsKey]).language);
  } catch {}
  for (const href of files[tags.find((tag) => files[tag]) ?? 'en'])
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
}

/** A Vite plugin that has the page fetch its language beside its script, saving a round trip after it. */
export function headStart(settingsKey) {
  return {
    name: 'head-start',
    apply: 'build',
    config: () => ({ build: firstChunks('index', ['cards', 'games', 'play', 'problems', 'shell']) }),
    transformIndexHtml(html, { bundle, chunk: entry }) {
      const needs = (name) => (name === entry.fileName ? [] : [name, ...bundle[name].imports.flatMap(needs)]);
      const languages = Object.values(bundle).flatMap(({ moduleIds, fileName }) => {
        const [, tag] = /text\/([\w-]+)\/first-table\.ts/.exec(moduleIds) ?? [];
        return tag ? [[tag, [...new Set(needs(fileName))]]] : [];
      });
      const given = JSON.stringify([settingsKey, Object.fromEntries(languages)]);
      const script = `<script>(${preloadLanguage})(...${given})</script>`;
      // After the character set, which must come first, and before the style sheet, which would hold it up.
      return html.replace('</title>', () => `</title>${script}`);
    },
  };
}
