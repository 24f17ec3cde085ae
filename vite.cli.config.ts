// Bundles the command. Every command needs the whole catalogue, and Node is slow to load that as sixty files.
import { defineConfig } from 'vite';

export default defineConfig({
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: {
      input: ['src/cli/main.ts', 'src/cli/threads/worker.ts'],
      output: {
        // Side by side, since they find the thread's script, the web app and package.json from their own address.
        chunkFileNames: '[name]-[hash].js',
      },
    },
  },
});
