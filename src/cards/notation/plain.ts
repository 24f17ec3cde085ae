// Long files are nearly always written as `AS TH`. These read that spelling many times sooner, and decline all else.
import { PACK } from '../card.ts';
import { type Code, DECK_SIZE } from './codes.ts';

const NONE = -1;
const [LF, SPACE] = [10, 32];
const IS_GAP = Uint8Array.from({ length: 128 }, (_, unit) => +' \t\n,"[]'.includes(String.fromCharCode(unit)));
const CODES = new Int8Array(128 * 128).fill(NONE);
const deck: Code[] = PACK.map(() => 0);
const seen = new Uint8Array(DECK_SIZE);
for (const [code, card] of PACK.entries()) CODES[card.charCodeAt(0) * 128 + card.charCodeAt(1)] = code;

function codeAt(text: string, place: number): Code {
  const second = place + 1 < text.length ? text.charCodeAt(place + 1) : 128;
  const first = text.charCodeAt(place);
  return (first | second) < 128 ? (CODES[(first << 7) | second] as Code) : NONE;
}

/** The cards that `scan` would find in one row. */
export function scanPlain(text: string): readonly Code[] | undefined {
  const codes: Code[] = [];
  for (let i = 0; i < text.length; i++)
    if (!IS_GAP[text.charCodeAt(i)] && codes[codes.push(codeAt(text, i++)) - 1] === NONE) return undefined;
  return codes;
}

/** Lends `take` each faultless deck that fills one line, or more if it may `wrap`. Gives the end, and the lines read. */
export function skimPlain(text: string, from: number, wrap: boolean, take: (codes: Code[]) => void): [number, number] {
  let done: [number, number] = [from, 0];
  seen.fill(0);
  for (let i = from, held = 0, lines = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit === LF) lines++;
    if (unit === LF && (held === 0 || held === DECK_SIZE)) {
      if (held > 0) take(deck);
      held = 0;
      done = [i + 1, lines];
      seen.fill(0);
    } else if (unit !== SPACE && !(wrap && unit === LF)) {
      const code = codeAt(text, i++);
      // A 53rd card is always a repeat.
      if (code === NONE || (seen[code] as number)++) break;
      deck[held++] = code;
    }
  }
  return done;
}
