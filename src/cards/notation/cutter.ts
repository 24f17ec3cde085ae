// Cuts text into lines and JSON values as it arrives, so that only one is ever held.
import { DeckError } from '../deck-problem.ts';
import type { DeckReader } from './reader.ts';

export const LONGEST_LINE: number = 2 ** 20;
/** Within these, `JSON.parse` needs less than 512 MB. */
const MOST_JSON = { characters: 2 ** 26, items: 2 ** 20, brackets: 3e6, depth: 64 };
const OPENS_JSON = /[ \t,\ufeff]*[[{]/y;

/** Finds where some JSON ends, which `JSON.parse` must be told, and stops early at what cannot be JSON. */
function jsonEnd(line: number): (text: string, from: number) => number {
  const items: number[] = [];
  let [quoted, escaped, characters, brackets] = [false, false, 0, 0];
  return (text, from) => {
    for (let i = from; i < text.length; i++) {
      const unit = text[i];
      let full = ++characters > MOST_JSON.characters;
      if (quoted && unit === '\n') return i;
      if (escaped) escaped = false;
      else if (unit === '"') quoted = !quoted;
      else if (quoted) escaped = unit === '\\';
      else if (unit === ',') full ||= ++(items[items.length - 1] as number) > MOST_JSON.items;
      else if (unit === '[' || unit === '{') {
        if (items.push(0) > MOST_JSON.depth) return i;
        full ||= ++brackets > MOST_JSON.brackets;
      } else if (unit === ']' || unit === '}') {
        if (--items.length === 0) return i + 1;
      } else if (unit !== ' ' && !'\n\t:0123456789.+-Etruefalsn'.includes(unit as string)) return i;
      if (full) throw new DeckError({ kind: 'long-json', line });
    }
    return -1;
  };
}

/** A function to give each piece of a text in turn. */
export function cutter(reader: DeckReader): (piece: string, last: boolean) => void {
  let [held, line, afterCr] = ['', 1, false];
  let open: ReturnType<typeof jsonEnd> | undefined;

  /** Says how much was used. A list that is not JSON, such as [AS, KH], is read on as lines from inside its bracket. */
  function parse(json: string): number {
    let value: unknown;
    try {
      if (/[\]}]/.test(json.slice(-1))) value = JSON.parse(json);
    } catch {}
    if (!value && (json[0] === '{' || json.length > LONGEST_LINE)) throw new DeckError({ kind: 'bad-json', line });
    if (!value) return 1;
    reader.takeJson(value, json, line);
    for (let i = json.indexOf('\n'); i >= 0; i = json.indexOf('\n', i + 1)) line++;
    return json.length;
  }

  return (piece, last) => {
    let text = (afterCr && piece[0] === '\n' ? piece.slice(1) : piece).replace(/\r\n?/g, '\n');
    if (piece) afterCr = piece.endsWith('\r');
    const [closed, before] = [open?.(text, 0), held.length];
    text = held += text;
    if (closed === -1 && !last) return;
    let from = closed === undefined ? 0 : parse(closed < 0 ? text : text.slice(0, before + closed));
    for (open = undefined; from < text.length; ) {
      const [skimmed, lines] = reader.skim(text, from);
      [from, line] = [skimmed, line + lines];
      OPENS_JSON.lastIndex = from;
      if (OPENS_JSON.test(text) && !reader.rows.isRow(text.slice(from, from + 40))) {
        from = OPENS_JSON.lastIndex - 1;
        open = jsonEnd(line);
        const end = open(text, from);
        if (end < 0 && !last) break;
        open = undefined;
        from += parse(text.slice(from, end < 0 ? undefined : end));
        continue;
      }
      const end = text.indexOf('\n', from);
      const row = text.slice(from, end < 0 ? undefined : end);
      if (row.includes('\0')) throw new DeckError({ kind: 'not-text' });
      if (row.length > LONGEST_LINE) throw new DeckError({ kind: 'long-line', line });
      if (end < 0 && !last) break;
      reader.takeLine(row, line++);
      from += row.length + 1;
    }
    held = text.slice(from);
  };
}
