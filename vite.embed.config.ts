// Builds the element into the built web app. It shares no script with the app, which pays nothing for it.
import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { oldBrowsers, refusal } from './scripts/floor.mjs';
import { shadowStyles } from './scripts/shadow-styles.mjs';
import { TOO_OLD } from './src/locales/all.ts';

const WORKER = /new Worker\(new URL\('(.+?)', import\.meta\.url\), \{ type: 'module' \}\)/;

/** A page may not start a worker from another origin's file, so each is carried in the script that starts it. */
const inlineWorkers: Plugin = {
  name: 'inline-workers',
  enforce: 'pre',
  transform: {
    filter: { id: /\.tsx?$/, code: 'new Worker(' },
    handler(code, id) {
      const [call, path] = WORKER.exec(code) ?? this.error(`${id} starts a worker in a way that cannot be inlined.`);
      return `import InlineWorker from '${path}?worker&inline';${code.replace(call, 'new InlineWorker()')}`;
    },
  },
};

/** Vite's wrapper for `import()` puts links in the page's head, and sends the page events that it may act on. */
const plainImports: Plugin = {
  name: 'plain-imports',
  enforce: 'pre',
  load: { filter: { id: /vite\/preload-helper/ }, handler: () => 'export const __vitePreload = (load) => load();' },
};

/** embed.js is the one name that never changes, so it only leads to the rest. Old browsers and servers can run it. */
const frontDoor: Plugin = {
  name: 'front-door',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const files = Object.values(bundle);
      const script = files.find((file) => file.type === 'chunk' && file.isEntry)?.fileName;
      const sheet = files.find(({ fileName }) => fileName.endsWith('.css'))?.fileName;
      const source = `if (typeof document !== 'undefined') {
  const refusal = ${refusal(TOO_OLD)};
  if (refusal) for (const element of document.querySelectorAll('clock-solitaire')) element.textContent = refusal;
  else import('./${script}').then(({ define }) => define(new URL('./${sheet}', import.meta.url)));
}
`;
      this.emitFile({ type: 'asset', fileName: 'embed.js', source });
      const types = readFileSync(new URL('src/element/public.d.ts', import.meta.url));
      this.emitFile({ type: 'asset', fileName: 'embed.d.ts', source: types });
    },
  },
};

export default defineConfig({
  root: 'src/element',
  base: './',
  publicDir: false,
  plugins: [oldBrowsers(TOO_OLD), shadowStyles(), inlineWorkers, plainImports, frontDoor],
  build: {
    outDir: '../../dist/web',
    emptyOutDir: false,
    // A page's content policy may forbid `data:` addresses.
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions: {
      input: 'src/element/element.tsx',
      preserveEntrySignatures: 'allow-extension',
      output: {
        entryFileNames: 'assets/embed/[name]-[hash].js',
        chunkFileNames: 'assets/embed/[name]-[hash].js',
        // Fonts and figures keep the app's names, and so are stored once.
        assetFileNames: ({ names }) => `assets/${names[0]?.endsWith('.css') ? 'embed/' : ''}[name]-[hash][extname]`,
      },
    },
  },
});
