// Takes Learn's pictures from Microsoft's Fluent Emoji (MIT), under the names that the screens use.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const SOURCE = 'node_modules/@iconify-json/fluent-emoji-flat/icons.json';
const TARGET = 'src/web/generated/pictures';
/** In the order of the hours, and then the centre. */
const STICKERS = `sun-with-face strawberry butterfly locomotive lady-beetle turtle rainbow octopus balloon sauropod
  spouting-whale rocket crown`.split(/\s+/);
const PICTURES = {
  companion: 'owl',
  finger: 'backhand-index-pointing-up',
  bell: 'bell',
  star: 'star',
  fox: 'fox',
  panda: 'panda',
  frog: 'frog',
  rabbit: 'rabbit-face',
  lion: 'lion',
  monkey: 'monkey-face',
  koala: 'koala',
  unicorn: 'unicorn',
  ...Object.fromEntries(STICKERS.map((icon, i) => [`sticker-${i + 1}`, icon])),
};

const { icons, width, height } = JSON.parse(readFileSync(SOURCE, 'utf8'));
mkdirSync(TARGET, { recursive: true });
for (const [name, icon] of Object.entries(PICTURES))
  writeFileSync(
    `${TARGET}/${name}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${icons[icon].body}</svg>`,
  );
