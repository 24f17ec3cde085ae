// Has index.html fetch the player's language beside its script, and not after it. That saves a first visit one round
// trip to the host.

/** Runs in the page. It guesses the language as src/web/platform/language.ts does; a wrong guess only wastes a fetch. */
function preload(settingsKey) {
  const files = JSON.parse(document.currentScript.dataset.files);
  const tags = navigator.languages.map((tag) => tag.split('-')[0]);
  try {
    tags.unshift(JSON.parse(localStorage[settingsKey]).language);
  } catch {
    // No language has been chosen, or storage is denied.
  }
  const language = tags.find((tag) => files[tag]) ?? 'en';
  for (const href of files[language])
    document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
}

/** For each language, the built files that its first words need and that the entry does not bring. */
function filesByLanguage(bundle, entry) {
  const withImports = (name) => [name, ...bundle[name].imports.flatMap(withImports)];
  const inEntry = new Set(withImports(entry.fileName));
  const files = {};
  for (const { facadeModuleId, fileName } of Object.values(bundle)) {
    const [, tag] = /locales\/([\w-]+)\/table\.ts$/.exec(facadeModuleId) ?? [];
    if (tag) files[tag] = [...new Set(withImports(fileName))].filter((name) => !inEntry.has(name));
  }
  if (!files.en) throw new Error('The first words in English were not found among the built files.');
  return files;
}

/** A Vite plugin. */
export function preloadLanguage(settingsKey) {
  return {
    name: 'preload-language',
    apply: 'build',
    transformIndexHtml(html, { bundle, chunk }) {
      // The names change with every release. Outside the script's text, they leave its hash in a content policy alone.
      const files = JSON.stringify(filesByLanguage(bundle, chunk));
      const script = `<script data-files='${files}'>(${preload})(${JSON.stringify(settingsKey)})</script>`;
      // After the character set, which must come first, and before the style sheet, which would hold it up.
      return html.replace('</title>', () => `</title>${script}`);
    },
  };
}
