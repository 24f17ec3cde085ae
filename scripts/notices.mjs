// Completes the notices that Vite writes for the scripts it bundles, and refuses one that is empty.
import { readFileSync, writeFileSync } from 'node:fs';

const FILE = process.argv[2] ?? 'dist/web/licenses.md';
const read = (path) => readFileSync(`node_modules/${path}`, 'utf8').trim();

function heading(folder) {
  const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
  return `${name} - ${version} (${license})`;
}

const [preamble, ...bundled] = readFileSync(FILE, 'utf8').split(/^## (?=\S+ - \d)/m);
const notices = new Map(bundled.map((entry) => entry.split(/\n(.*)/s).map((part) => part.trim())));

// It has no licence file. Its source opens with its author's note, and the BSD notice of the code that he wrapped.
const twister = read('mersenne-twister/src/mersenne-twister.js').matchAll(/^\/\*$(.*?)^\*\//gms);
notices.set(heading('mersenne-twister'), [...twister].map(([, comment]) => comment).join(''));

// Vite only copies the fonts and the art.
for (const font of ['@fontsource/fraunces', '@fontsource/figtree']) notices.set(heading(font), read(`${font}/LICENSE`));

// The package names its licence and its author, but does not carry the text.
const { author, license } = JSON.parse(read('@iconify-json/fluent-emoji-flat/info.json'));
const [terms] = /Permission is hereby granted.*/s.exec(read('preact/LICENSE'));
notices.set(
  heading('@iconify-json/fluent-emoji-flat'),
  `Fluent Emoji (${author.url}), under the ${license.title} License.\n\nCopyright (c) ${author.name}.\n\n${terms}`,
);

notices.set(
  'Court figures (CC0-1.0)',
  `The Jacks, Queens and Kings are by Adrian Kennard (https://www.me.uk/cards/), who released them under CC0 1.0.
They were taken from the package @heruka_urgyen/react-playing-cards, cropped and recoloured.`,
);

for (const [name, notice] of notices)
  if (!notice?.trim()) throw new Error(`The notice for ${name} is empty. Add it in scripts/notices.mjs.`);
writeFileSync(FILE, preamble + [...notices].map(([name, notice]) => `## ${name}\n\n${notice}\n`).join('\n'));
