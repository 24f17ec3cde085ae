// Runs the project's tools through Node itself, so that no script needs a particular shell.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a Node script from the project's root, and ends this process if it fails. */
export function node(args, stdio = 'inherit') {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio });
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs the command of an installed package. */
export function tool(name, args, stdio) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  node([join(folder, typeof bin === 'string' ? bin : Object.values(bin)[0]), ...args], stdio);
}

/** Installs the locked dependencies, unless that was done since the lock file last changed. */
export function install() {
  const receipt = join(root, 'node_modules', '.package-lock.json');
  if (existsSync(receipt) && statSync(receipt).mtimeMs >= statSync(join(root, 'package-lock.json')).mtimeMs) return;
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error('Run this script through npm, or run "npm ci" first.');
  console.error('Installing dependencies…');
  // An outer `npm pack --dry-run --json` hands its flags down, and needs stdout for itself.
  const flags = ['--include=dev', '--ignore-scripts', '--no-dry-run', '--no-audit', '--no-fund', '--loglevel=error'];
  node([npm, 'ci', ...flags], ['ignore', 2, 2]);
}

/** Makes the files that are derived from dependencies or other sources, and so are not committed. */
export function generate(stdio) {
  for (const name of readdirSync(join(root, 'scripts', 'generate'))) node([join('scripts', 'generate', name)], stdio);
}
