import { chmodSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { generate, install, node, root, tool } from './tools.mjs';

// Everything goes to stderr: as `prepare`, anything on stdout would corrupt `npm pack --json`.
const stdio = ['ignore', 2, 2];

// `prepare` usually follows npm's own install, but `npm pack` runs it in a fresh clone too.
if (!process.argv.includes('--prepare') || !existsSync(join(root, 'node_modules', 'vite'))) install();
rmSync(join(root, 'dist'), { recursive: true, force: true });
generate(stdio);
tool('typescript', ['-p', 'tsconfig.library.json'], stdio);
tool('vite', ['build', '--config', 'vite.cli.config.ts', '--logLevel', 'warn'], stdio);
tool('vite', ['build', '--logLevel', 'warn'], stdio);
// After the app, whose service worker has no use for it.
tool('vite', ['build', '--config', 'vite.embed.config.ts', '--logLevel', 'warn'], stdio);
node(['scripts/notices.mjs'], stdio);
chmodSync(join(root, 'dist', 'cli', 'main.js'), 0o755);
