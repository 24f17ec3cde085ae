// Splits text into lines and JSON documents as it arrives, so that only one is held at a time.
// It looks only at whole lines, so the result does not depend on where the pieces of the text were cut.
import { DeckError } from '../deck-problem.ts';
import { MOST_JSON_CHARACTERS, parseJson } from './json.ts';
import type { Skimmed } from './plain.ts';

export const LONGEST_LINE: number = 2 ** 20;

/** `[AS, KH]` and `[Deck 1]` are ordinary lines. */
const STARTS_JSON = /^[\s,]{0,200}(?:\{|\[[\s[]*(?:["{\]]|\d+[\s,.\]]|$))/;
const FIRST_OF_JSON_LINE = '[]{},:"-0123456789tfn';
const LAST_OF_JSON_LINE = '[]{},:"0123456789el';

export interface Receiver {
  /** Reads as many whole lines from this place as it can read the quick way. */
  skim(text: string, from: number): Skimmed;
  /** Whether a line that starts with a bracket belongs to a table, and so is not JSON. */
  isTableRow(text: string): boolean;
  takeLine(text: string, line: number): void;
  takeJson(value: unknown, text: string, line: number): void;
}

/** The lines so far of what may be a JSON document. */
interface Document {
  readonly line: number;
  readonly indent: number;
  /** Lines are joined in batches, since millions of short strings take far more memory than their text. */
  readonly batches: string[];
  lines: string[];
  length: number;
  lastCharacter: string;
  /** Only the first bracket back at the margin is tried as the end, or unindented JSON would be parsed at every line. */
  hasTriedMargin: boolean;
}

const LINES_IN_A_BATCH = 1000;
const isClosing = (character: string): boolean => character === ']' || character === '}';
const textOf = ({ batches, lines }: Document): string => [...batches, ...lines].join('\n');

export class Splitter {
  readonly #receiver: Receiver;
  /** The number of the next line. */
  #line = 1;
  /** The start of a line whose end has not arrived. */
  #partial = '';
  #isPartialJson = false;
  #endedInReturn = false;
  #document: Document | undefined;

  constructor(receiver: Receiver) {
    this.#receiver = receiver;
  }

  write(piece: string): void {
    if (!piece) return;
    const isHalfOfBreak = this.#endedInReturn && piece[0] === '\n';
    const text = (isHalfOfBreak ? piece.slice(1) : piece).replace(/\r\n?/g, '\n');
    this.#endedInReturn = piece.endsWith('\r');

    let from = 0;
    for (;;) {
      if (!this.#partial && !this.#document) {
        const { end, lines } = this.#receiver.skim(text, from);
        from = end;
        this.#line += lines;
      }
      const end = text.indexOf('\n', from);
      if (end < 0) break;
      this.#endLine(text.slice(from, end));
      from = end + 1;
    }
    this.#partial += text.slice(from);
    this.#refuseEndlessLine();
  }

  end(): void {
    if (this.#partial) this.#endLine('');
    this.#endDocument();
  }

  /** A line that is already too long is refused as it would be at its end, which may never come. */
  #refuseEndlessLine(): void {
    const { length } = this.#partial;
    if (length <= LONGEST_LINE) return;
    if (!this.#isPartialJson)
      this.#isPartialJson = this.#continuesJson(this.#partial) || this.#startsJson(this.#partial);
    if (!this.#isPartialJson || length > MOST_JSON_CHARACTERS) this.#endLine('');
  }

  #endLine(rest: string): void {
    const text = this.#partial + rest;
    this.#partial = '';
    this.#isPartialJson = false;
    this.#readLine(text, this.#line++);
  }

  #readLine(text: string, line: number): void {
    if (!this.#continuesJson(text)) this.#endDocument();
    if (!this.#document && this.#startsJson(text)) {
      const indent = text.search(/[[{]/);
      this.#document = { line, indent, batches: [], lines: [], length: 0, lastCharacter: '', hasTriedMargin: false };
    }
    if (this.#document) this.#addToDocument(this.#document, text, line);
    else this.#takeLine(text, line);
  }

  #takeLine(text: string, line: number): void {
    if (text.slice(0, LONGEST_LINE).includes('\0')) throw new DeckError({ kind: 'not-text' });
    if (text.length > LONGEST_LINE) throw new DeckError({ kind: 'long-line', line });
    this.#receiver.takeLine(text, line);
  }

  #startsJson(text: string): boolean {
    return STARTS_JSON.test(text) && !this.#receiver.isTableRow(text);
  }

  /** Within a document, only a comma or another closing bracket can follow a closing bracket. */
  #continuesJson(text: string): boolean {
    if (!this.#document) return false;
    const first = text.trimStart().charAt(0);
    if (first === '') return true;
    if (isClosing(this.#document.lastCharacter)) return first === ',' || isClosing(first);
    return FIRST_OF_JSON_LINE.includes(first);
  }

  #addToDocument(document: Document, text: string, line: number): void {
    document.length += text.length + 1;
    if (document.length > MOST_JSON_CHARACTERS) throw new DeckError({ kind: 'long-json', line: document.line });
    if (document.lines.length === LINES_IN_A_BATCH) document.batches.push(document.lines.splice(0).join('\n'));
    document.lines.push(text);
    document.lastCharacter = text.trimEnd().at(-1) ?? document.lastCharacter;

    // Where JSON usually ends it is parsed at once, so that its answer does not wait for the next line.
    const isAtMargin = !document.hasTriedMargin && isClosing(text.charAt(document.indent));
    if (isAtMargin) document.hasTriedMargin = true;
    if ((isAtMargin || line === document.line) && this.#takeJson(document)) return;
    if (!LAST_OF_JSON_LINE.includes(document.lastCharacter)) this.#endDocument();
  }

  /** Says whether it was JSON. What follows its last bracket, such as a comment, is read as a line. */
  #takeJson(document: Document): boolean {
    const text = textOf(document);
    const end = text.lastIndexOf(text[document.indent] === '{' ? '}' : ']') + 1;
    const json = text.slice(document.indent, end);
    const value = parseJson(json, document.line);
    if (value === undefined) return false;
    this.#document = undefined;
    this.#receiver.takeJson(value, json, document.line);
    const rest = text.slice(end);
    if (/[^\s,]/.test(rest)) this.#takeLines(rest, document.line + json.split('\n').length - 1);
    return true;
  }

  /** A list that is not JSON after all, such as `["AS" "KH"]`, may still be lines of cards. */
  #endDocument(): void {
    const document = this.#document;
    if (!document || this.#takeJson(document)) return;
    this.#document = undefined;
    const text = textOf(document);
    if (/^[\s,]*\[ *\n\s*\{/.test(text)) {
      // A program's list may end in a comma, and each of its objects still be JSON.
      for (const [i, each] of text.split('\n').entries()) if (i > 0) this.#readLine(each, document.line + i);
      this.#endDocument();
      return;
    }
    const isOneLongLine = text.length > LONGEST_LINE && !text.trimEnd().includes('\n');
    if (isOneLongLine || /^[\s,[]*\{/.test(text)) throw new DeckError({ kind: 'bad-json', line: document.line });
    this.#takeLines(text, document.line);
  }

  #takeLines(text: string, firstLine: number): void {
    for (const [i, each] of text.split('\n').entries()) this.#takeLine(each, firstLine + i);
  }
}
