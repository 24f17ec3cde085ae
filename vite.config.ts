import { defineConfig } from 'vite';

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
});
