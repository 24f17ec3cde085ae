// Runs every benchmark, or those named: npm run bench -- simulator solver
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { node } from '../scripts/tools.mjs';

const SUFFIX = '.bench.mjs';
const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
const unknown = chosen.find((name) => !all.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${all.join(', ')}.`);
  process.exit(2);
}

node(['scripts/build.mjs']);
console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  node([`bench/${name}${SUFFIX}`]);
}
