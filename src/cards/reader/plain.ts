// Long files are nearly always written as `AS TH`. These read that spelling many times sooner, and decline all else.
import { PACK } from '../card.ts';
import { type Code, DECK_SIZE } from './codes.ts';

const NO_CARD = -1;
const LINE_FEED = 10;
const SPACE = 32;
const ASCII = 128;
const IS_SEPARATOR = Uint8Array.from({ length: ASCII }, (_, unit) =>
  ' \t\n,"[]'.includes(String.fromCharCode(unit)) ? 1 : 0,
);
/** The code of each pair of characters. */
const CODES = new Int8Array(ASCII * ASCII).fill(NO_CARD);
for (const [code, card] of PACK.entries()) CODES[card.charCodeAt(0) * ASCII + card.charCodeAt(1)] = code;

function codeAt(text: string, place: number): Code {
  if (place + 1 >= text.length) return NO_CARD;
  const first = text.charCodeAt(place);
  const second = text.charCodeAt(place + 1);
  return (first | second) < ASCII ? (CODES[first * ASCII + second] as Code) : NO_CARD;
}

/** The cards that `scan` would find in one row. */
export function scanPlain(text: string): readonly Code[] | undefined {
  const codes: Code[] = [];
  for (let place = 0; place < text.length; place++) {
    if (IS_SEPARATOR[text.charCodeAt(place)]) continue;
    const code = codeAt(text, place);
    if (code === NO_CARD) return undefined;
    codes.push(code);
    place++;
  }
  return codes;
}

/** Where skimming stopped, and how many lines it read. */
export interface Skimmed {
  readonly end: number;
  readonly lines: number;
}

// These serve every deck in turn, so that skimming allocates nothing.
const deck: Code[] = PACK.map(() => 0);
const isSeen = new Uint8Array(DECK_SIZE);

/** Lends `take` each faultless deck that fills one line, or several if it `mayWrap`, and stops at anything else. */
export function skimPlain(
  text: string,
  from: number,
  mayWrap: boolean,
  take: (codes: readonly Code[]) => void,
): Skimmed {
  let end = from;
  let linesToEnd = 0;
  let lines = 0;
  let cards = 0;
  isSeen.fill(0);
  for (let place = from; place < text.length; place++) {
    const unit = text.charCodeAt(place);
    if (unit === SPACE) continue;
    if (unit === LINE_FEED) {
      lines++;
      if (cards > 0 && cards < DECK_SIZE) {
        if (mayWrap) continue;
        break;
      }
      if (cards > 0) take(deck);
      cards = 0;
      isSeen.fill(0);
      end = place + 1;
      linesToEnd = lines;
      continue;
    }
    const code = codeAt(text, place);
    // A 53rd card is always a repeat.
    if (code === NO_CARD || isSeen[code]) break;
    isSeen[code] = 1;
    deck[cards++] = code;
    place++;
  }
  return { end, lines: linesToEnd };
}
