// Takes Learn's pictures from Microsoft's Fluent Emoji (MIT), under the names that the screens use.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const SOURCE = 'node_modules/@iconify-json/fluent-emoji-flat/icons.json';
const TARGET = 'src/web/generated/pictures';
/** In the order of the hours, and then the centre. */
const STICKERS = `sun-with-face strawberry butterfly locomotive lady-beetle turtle rainbow octopus balloon sauropod
  spouting-whale rocket crown`.split(/\s+/);
/** As many as PRIZE_COUNT in src/features/learn/prizes.ts. */
const PRIZES = `teddy-bear tropical-fish tractor soft-ice-cream ringed-planet duck kite dolphin sunflower birthday-cake
  flying-saucer hedgehog fire-engine crab watermelon drum helicopter snail soccer-ball sailboat honeybee lollipop
  snowman castle`.split(/\s+/);
const PICTURES = {
  owl: 'owl',
  snore: 'zzz',
  gift: 'wrapped-gift',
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
  ...Object.fromEntries(PRIZES.map((icon, i) => [`prize-${i}`, icon])),
};

const { icons, width, height } = JSON.parse(readFileSync(SOURCE, 'utf8'));
mkdirSync(TARGET, { recursive: true });
for (const [name, icon] of Object.entries(PICTURES))
  writeFileSync(
    `${TARGET}/${name}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${icons[icon].body}</svg>`,
  );
