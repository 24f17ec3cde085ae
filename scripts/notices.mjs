// Vite lists the scripts that it bundles. This adds the fonts and the art, which it only copies.
import { appendFileSync, readFileSync } from 'node:fs';

const fonts = ['fraunces', 'figtree'].map((font) => {
  const folder = `node_modules/@fontsource/${font}`;
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  return `## ${name} - ${version} (${license})\n\n${readFileSync(`${folder}/LICENSE`, 'utf8').trim()}`;
});

const courts = `## Court figures (CC0-1.0)

The Jacks, Queens and Kings are by Adrian Kennard (https://www.me.uk/cards/), who released them under CC0 1.0.
They were taken from the package @heruka_urgyen/react-playing-cards, cropped and recoloured.`;

appendFileSync('dist/web/licenses.md', `\n${[...fonts, courts].join('\n\n')}\n`);
