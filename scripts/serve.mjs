import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { root } from './tools.mjs';

/** Starts the built `serve` command on a free port, for tests, benchmarks and screenshots. */
export function serve() {
  const args = [join(root, 'dist', 'cli', 'main.js'), 'serve', '--port', '0', '--no-open'];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  return new Promise((resolve, reject) => {
    server.on('exit', () => reject(new Error('The server stopped. Has the project been built?')));
    server.stdout.on('data', (output) => {
      const [address] = /http:\/\/\S+/.exec(String(output)) ?? [];
      if (address) resolve({ address, stop: () => server.kill() });
    });
  });
}
