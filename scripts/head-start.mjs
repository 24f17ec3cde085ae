/** Runs in the page. It guesses the language as src/web/platform/language.ts does; a wrong guess only wastes a fetch. */
function preloadLanguage(settingsKey, files) {
  const tags = navigator.languages.map((tag) => tag.split('-')[0]);
  try {
    tags.unshift(JSON.parse(localStorage[settingsKey]).language);
  } catch {}
  for (const href of files[tags.find((tag) => files[tag]) ?? 'en'])
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
}

/** A Vite plugin that has the page fetch its language and fonts beside its script, saving a round trip after it. */
export function headStart(settingsKey) {
  return {
    name: 'head-start',
    apply: 'build',
    transformIndexHtml(html, { bundle, chunk: entry }) {
      const files = Object.values(bundle);
      const languages = files.flatMap(({ facadeModuleId, fileName, imports }) => {
        const [, tag] = /languages\/([\w-]+)\.ts$/.exec(facadeModuleId) ?? [];
        return tag ? [[tag, [fileName, ...imports.filter((name) => name !== entry.fileName)]]] : [];
      });
      const fonts = files
        .filter(({ fileName }) => fileName.endsWith('.woff2'))
        .map(({ fileName }) => ({
          rel: 'preload',
          as: 'font',
          href: fileName,
          crossorigin: true,
          fetchpriority: 'low',
        }));
      const given = JSON.stringify([settingsKey, Object.fromEntries(languages)]);
      const script = `<script>(${preloadLanguage})(...${given})</script>`;
      return {
        // After the character set, which must come first, and before the style sheet, which would hold it up.
        html: html.replace('</title>', () => `</title>${script}`),
        tags: fonts.map((attrs) => ({ tag: 'link', attrs, injectTo: 'head' })),
      };
    },
  };
}
