// A page of 80 by 24 characters to draw on.
export const WIDTH = 80;
export const HEIGHT = 24;

/** Parameters of the terminal's "select graphic rendition". Faces carry their own ground, so any theme will do. */
const INKS = {
  plain: '0',
  bold: '0;1',
  faint: '0;2',
  gold: '0;1;33',
  good: '0;32',
  bad: '0;1;31',
  back: '0;34',
  redFace: '0;38;5;160;48;5;231',
  blackFace: '0;38;5;16;48;5;231',
} as const;
export type Ink = keyof typeof INKS;

export interface Stroke {
  readonly text: string;
  readonly ink?: Ink;
}

const BRAILLE = 0x2800;
/** A braille character's dots, by row and then column. */
const DOTS = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

export function wrap(text: string, width: number): string[] {
  return text.match(new RegExp(`[^ ].{0,${width - 1}}(?= |$)|[^ ]{${width}}`, 'g')) ?? [];
}

export class Canvas {
  readonly #rows: Required<Stroke>[][] = Array.from({ length: HEIGHT }, () =>
    Array(WIDTH).fill({ text: ' ', ink: 'plain' }),
  );

  /** Writes from left to right, a column a character. What falls off the page is lost. */
  write(x: number, y: number, ...strokes: readonly Stroke[]): void {
    const row = this.#rows[y] ?? [];
    const cells = strokes.flatMap(({ text, ink = 'plain' }) => [...text].map((letter) => ({ text: letter, ink })));
    for (const [i, cell] of cells.entries()) if (row[x + i]) row[x + i] = cell;
  }

  paragraph(x: number, y: number, { text, ink }: Stroke, width: number = WIDTH - x - 1): void {
    for (const [i, line] of wrap(text, width).entries()) this.write(x, y + i, { text: line, ink });
  }

  /** Marks a point within a character, which is two dots wide and four high. */
  dot(x: number, y: number, ink: Ink): void {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const held = this.#rows[row]?.[column];
    const earlier = held?.ink === ink ? Math.max(BRAILLE, held.text.charCodeAt(0)) : BRAILLE;
    const bit = DOTS[Math.floor((y - row) * 4) * 2 + Math.floor((x - column) * 2)] ?? 0;
    this.write(column, row, { text: String.fromCharCode(earlier | bit), ink });
  }

  lines(colour: boolean): string[] {
    return this.#rows.map((row) => {
      if (!colour) return row.map(({ text }) => text).join('');
      const inked = row.map(({ text, ink }, i) => (ink === row[i - 1]?.ink ? text : `\x1b[${INKS[ink]}m${text}`));
      return `${inked.join('')}\x1b[0m`;
    });
  }
}
