import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { headStart } from './scripts/head-start.mjs';
import { SETTINGS_KEY } from './src/web/platform/settings-key.ts';

const FELT = '#0b2a24';

export default defineConfig({
  root: 'src/web',
  // Relative addresses, so that any sub-path of any static host works.
  base: './',
  worker: { format: 'es' },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.md' },
  },
  plugins: [
    headStart(SETTINGS_KEY),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'app/offline',
      filename: 'sw.ts',
      injectRegister: false,
      includeManifestIcons: false,
      injectManifest: {
        globPatterns: ['**/*'],
        globIgnores: ['manifest.webmanifest'],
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
