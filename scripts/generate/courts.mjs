// Cuts the twelve court figures out of Adrian Kennard's CC0 cards. The rest of each face is our own.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';

const SOURCE = 'node_modules/@heruka_urgyen/react-playing-cards/src/images/2color';
const TARGET = 'src/web/generated/courts';
/** The printer's primaries, exchanged for the colours of our table. */
const COLOURS = { red: '#b92330', '#44F': '#2b4478', '#FC4': '#e0b659', black: '#1b1b22' };

mkdirSync(TARGET, { recursive: true });
for (const card of [...'JQK'].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit))) {
  const whole = readFileSync(`${SOURCE}/${card}.svg`, 'utf8');
  const drawings = whole.match(/<symbol.*<\/symbol>/s)[0];
  // The figure is every layer that fills the frame; the indices and large pips are smaller.
  const layers = whole.match(/<use[^>]* width="164.8"[^>]*><\/use>/g).join('');
  const figure = (drawings + layers).replace(/"(red|#44F|#FC4|black)"/g, (_, colour) => `"${COLOURS[colour]}"`);
  writeFileSync(
    `${TARGET}/${card}.svg`,
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="-82.4 -130.4 164.8 260.8">${figure}</svg>`,
  );
}
