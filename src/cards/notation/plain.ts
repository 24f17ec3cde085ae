// Long files are nearly always written as `AS TH`. These read that spelling many times sooner, and decline all else.
import { RANKS, SUITS } from '../card.ts';
import { type Code, DECK_SIZE } from './codes.ts';

const NONE = -1;
const [LF, SPACE] = [10, 32];
const places = (letters: readonly string[]) =>
  Int8Array.from({ length: 128 }, (_, unit) => letters.indexOf(String.fromCharCode(unit)));
const [RANK_AT, SUIT_AT, GAP_AT] = [places(RANKS), places(SUITS), places([...' \t\n,"[]'])];

function codeAt(text: string, place: number): Code {
  if (place + 1 >= text.length) return NONE;
  const first = text.charCodeAt(place);
  const second = text.charCodeAt(place + 1);
  if ((first | second) > 127) return NONE;
  const rank = RANK_AT[first] as number;
  const suit = SUIT_AT[second] as number;
  return (rank | suit) < 0 ? NONE : rank * SUITS.length + suit;
}

/** The cards that `scan` would find in one row. */
export function scanPlain(text: string): readonly Code[] | undefined {
  const codes: Code[] = [];
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit < 128 && GAP_AT[unit] !== NONE) continue;
    const code = codeAt(text, i++);
    if (code === NONE) return undefined;
    codes.push(code);
  }
  return codes;
}

export type Skimmed = { end: number; lines: number };

const deck: Code[] = Array(DECK_SIZE).fill(0);
const seen = new Uint8Array(DECK_SIZE);

/** Lends `take` each faultless deck that fills whole lines, for as long as they come, and says how far they went. */
export function skimPlain(text: string, from: number, take: (codes: Code[]) => void): Skimmed {
  const done = { end: from, lines: 0 };
  let held = 0;
  let lines = 0;
  seen.fill(0);
  for (let i = from; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit === SPACE) continue;
    if (unit === LF) {
      lines++;
      if (held > 0 && held < DECK_SIZE) continue;
      if (held > 0) take(deck);
      held = 0;
      seen.fill(0);
      done.end = i + 1;
      done.lines = lines;
      continue;
    }
    const code = codeAt(text, i++);
    // A 53rd card is always a repeat.
    if (code === NONE || seen[code]) break;
    seen[code] = 1;
    deck[held++] = code;
  }
  return done;
}
