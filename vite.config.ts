import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { oldBrowsers } from './scripts/floor.mjs';
import { preloadLanguage } from './scripts/preload-language.mjs';
import { parseSiteUrl, staticPages } from './scripts/static-pages.mjs';
import { TOO_OLD } from './src/locales/all.ts';
import { SETTINGS_KEY } from './src/web/platform/settings-key.ts';

const FELT = '#0b2a24';

/** Lets the service worker check that a host gave it the file that was built. */
function withDigest<File extends { url: string }>(file: File) {
  // The others may be changed after this, by the build or by whoever hosts them.
  if (!file.url.startsWith('assets/')) return file;
  const contents = readFileSync(new URL(`dist/web/${file.url}`, import.meta.url));
  return { ...file, integrity: `sha256-${createHash('sha256').update(contents).digest('base64')}` };
}

export default defineConfig({
  root: 'src/app',
  // Relative addresses, so that any sub-path of any static host works.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.md' },
  },
  plugins: [
    oldBrowsers(TOO_OLD),
    staticPages(parseSiteUrl(process.env.SITE_URL)),
    preloadLanguage(SETTINGS_KEY),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'offline',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['**/*'],
        // The plugin adds the manifest itself, and the other two are for other sites to read.
        globIgnores: ['manifest.webmanifest', 'preview.jpg', 'sitemap.xml'],
        manifestTransforms: [(files) => ({ manifest: files.map(withDigest) })],
        rollupFormat: 'iife',
        // The worker has a build of its own, which does not inherit `--logLevel`.
        buildPlugins: { vite: [{ name: 'quiet', config: () => ({ logLevel: 'warn' }) }] },
      },
      manifest: {
        name: 'Clock Solitaire',
        short_name: 'Clock',
        description: 'Turn each card to its hour before the fourth King comes.',
        categories: ['games', 'education'],
        display: 'standalone',
        theme_color: FELT,
        background_color: FELT,
        icons: [
          { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
