// Cuts text into rows as it arrives. A row is a line, a JSON array or a JSON object, so only one is ever held.
import { DeckError } from '../deck-problem.ts';

export const LONGEST_LINE: number = 2 ** 20;
const LONGEST_JSON = 64 * 2 ** 20;

export interface Row {
  readonly text: string;
  /** Where it starts, from 1. */
  readonly line: number;
  readonly kind: 'line' | 'array' | 'object';
}

const ROW_STOPS = /[\r\n[\]{#\0]/g;
const OBJECT_STOPS = /[\r\n{}"\\]/g;

export class RowCutter {
  readonly #take: (row: Row) => void;
  #row = '';
  #line = 1;
  #rowLine = 1;
  /** Whether the last piece ended in a CR, or in a backslash within a string. */
  #previous = '';
  /** In a comment or other prose, where brackets mean nothing. */
  #prose = false;
  #braces = 0;
  #brackets = 0;
  /** The JSON document that is open, which may be an array of many rows. */
  #documentLine = 1;
  #documentLength = 0;
  #quoted = false;

  constructor(take: (row: Row) => void) {
    this.#take = take;
  }

  /** The row that has begun and not yet ended. */
  get rest(): string {
    return this.#row;
  }

  get isAtLineStart(): boolean {
    return this.#row === '' && this.#previous === '\n';
  }

  /** Counts whole lines that were read some other way. */
  skip(lines: number): void {
    this.#line += lines;
    this.#rowLine = this.#line;
  }

  push(text: string): void {
    let from = 0;
    for (let next = 0; next < text.length; ) {
      const stops = this.#braces > 0 ? OBJECT_STOPS : ROW_STOPS;
      stops.lastIndex = next;
      const found = stops.test(text);
      const end = found ? stops.lastIndex : text.length;
      const before = end === next + 1 ? this.#previous : '';
      const stop = found ? text.charAt(end - 1) : '';
      this.#previous = before === '\\' ? '' : stop;
      this.#measureDocument(stop, end - next);
      next = end;
      if (stop === '\r' || (stop === '\n' && before !== '\r')) this.#line++;
      if (this.#braces > 0) {
        if (!this.#closesObject(stop, before)) continue;
        this.#row += text.slice(from, end);
        this.#cut('object');
      } else if (stop === '\n' && before === '\r') {
        // The second half of a CRLF.
      } else if (stop === '\r' || stop === '\n' || (stop === ']' && !this.#prose)) {
        this.#add(text.slice(from, end - 1));
        this.#cut(stop === ']' ? 'array' : 'line');
      } else if (stop === '{' && !this.#prose && /^[\s,[]*$/.test(this.#row + text.slice(from, end - 1))) {
        this.#row = stop;
        this.#braces = 1;
      } else {
        if (stop === '\0') throw new DeckError({ kind: 'not-text' });
        if (stop && stop !== '[') this.#prose = true;
        continue;
      }
      from = end;
    }
    this.#add(text.slice(from));
  }

  end(): void {
    if (this.#braces > 0) throw new DeckError({ kind: 'bad-json', line: this.#rowLine });
    this.#cut('line');
  }

  #closesObject(stop: string, before: string): boolean {
    if (before === '\\') return false;
    if (stop === '"') this.#quoted = !this.#quoted;
    else if (!this.#quoted) this.#braces += stop === '{' ? 1 : stop === '}' ? -1 : 0;
    else if (stop === '\n') throw new DeckError({ kind: 'bad-json', line: this.#rowLine });
    return this.#braces === 0;
  }

  #measureDocument(stop: string, length: number): void {
    if (this.#brackets === 0 && this.#braces === 0) {
      this.#documentLine = this.#line;
      this.#documentLength = 0;
    } else this.#documentLength += length;
    if (this.#documentLength >= LONGEST_JSON) throw new DeckError({ kind: 'long-json', line: this.#documentLine });
    if (stop === '[' && (this.#brackets > 0 || !this.#prose)) this.#brackets++;
    else if (stop === ']' && this.#brackets > 0) this.#brackets--;
  }

  #add(text: string): void {
    if (this.#braces === 0 && this.#row.length + text.length > LONGEST_LINE)
      throw new DeckError({ kind: 'long-line', line: this.#rowLine });
    this.#row += text;
  }

  #cut(kind: Row['kind']): void {
    const row = { text: this.#row, line: this.#rowLine, kind };
    this.#row = '';
    this.#rowLine = this.#line;
    this.#prose = false;
    this.#take(row);
  }
}
