// A position that changes in place, for searching. Typed arrays are read with `as number`: every index is a piece, an hour or a column.
import { at } from '../../../cards/card.ts';
import type { Move } from '../../../engine/rules.ts';
import { hourName } from '../../../engine/table.ts';
import { COLUMNS, makeGrandfatherMove } from '../rules.ts';
import { type Columns, columnName } from './columns.ts';
import { CARDS, END, FLOOR, HOME, HOUR, OF_RANK, PIECE, PIECES, RANK } from './pieces.ts';

/** As a destination, the column after the last stands for the card's hour. */
export const TO_HOUR: number = COLUMNS;
export const KEY_WORDS = 4;

// Three bits say what a piece lies on: its hour, the floor, one of the three cards a rank higher, or what it started on.
const [AT_HOUR, ON_FLOOR, ON_HIGHER, UNMOVED] = [0, 1, 2, 5];
const PLACE_IN_RANK = RANK.map((rank, piece) => at(OF_RANK, rank).indexOf(piece));

function codeOf(piece: number, support: number): number {
  if (support >= FLOOR) return support === HOME ? AT_HOUR : ON_FLOOR;
  return RANK[support] === (RANK[piece] as number) + 1 ? ON_HIGHER + (PLACE_IN_RANK[support] as number) : UNMOVED;
}

export class Board {
  /** What each piece lies on. */
  readonly under: Uint8Array = new Uint8Array(PIECES);
  /** Each column's exposed piece, or `FLOOR`. */
  readonly tops: Uint8Array = new Uint8Array(COLUMNS);
  /** The piece each hour needs, or its `END`. */
  readonly needed: Uint8Array = END.slice();
  /** The whole position but for the order of its columns. Unlike a hash, it cannot mistake one position for another. */
  readonly key: Int32Array = new Int32Array(KEY_WORDS);
  /** Cards still in the columns. */
  left = 0;

  private readonly started = new Uint8Array(PIECES);
  private readonly covered = new Uint8Array(HOME + 1);
  /** The moves made, each as piece, column left and destination. */
  private readonly trail: number[] = [];

  constructor(columns: Columns) {
    this.under.fill(HOME);
    this.tops.fill(FLOOR);
    for (const [column, cards] of columns.entries()) {
      for (const card of cards) {
        const piece = PIECE.get(card) as number;
        const hour = HOUR[piece] as number;
        this.lay(piece, this.tops[column] as number);
        this.tops[column] = piece;
        this.needed[hour] = Math.min(piece, this.needed[hour] as number);
        this.left++;
      }
    }
    this.started.set(this.under);
  }

  /** Becomes the position with the key at that place, its columns in no particular order. */
  load(keys: Int32Array, place: number): void {
    const { key, under, covered, needed, tops } = this;
    for (let word = 0; word < KEY_WORDS; word++) key[word] = keys[place + word] as number;
    covered.fill(0);
    needed.set(END);
    this.left = 0;
    for (let piece = PIECES - 1; piece >= 0; piece--) {
      const code = ((key[piece & 3] as number) >> ((piece >> 2) * 3)) & 7;
      const support = this.supportOf(piece, code);
      under[piece] = support;
      if (support === HOME) continue;
      covered[support] = 1;
      needed[HOUR[piece] as number] = piece;
      this.left++;
    }
    let column = 0;
    for (let piece = 0; piece < PIECES; piece++) if (under[piece] !== HOME && !covered[piece]) tops[column++] = piece;
    while (column < COLUMNS) tops[column++] = FLOOR;
  }

  isNeeded(piece: number): boolean {
    return piece !== FLOOR && this.needed[HOUR[piece] as number] === piece;
  }

  move(from: number, to: number): void {
    const piece = this.tops[from] as number;
    this.tops[from] = this.under[piece] as number;
    if (to === TO_HOUR) {
      this.lay(piece, HOME);
      this.needed[HOUR[piece] as number] = piece + 1;
      this.left--;
    } else {
      this.lay(piece, this.tops[to] as number);
      this.tops[to] = piece;
    }
    this.trail.push((piece << 8) | (from << 4) | to);
  }

  /** Takes back every move made. */
  rewind(): void {
    while (this.trail.length > 0) {
      const move = this.trail.pop() as number;
      const piece = move >> 8;
      const from = (move >> 4) & 15;
      const to = move & 15;
      if (to === TO_HOUR) {
        this.needed[HOUR[piece] as number] = piece;
        this.left++;
      } else this.tops[to] = this.under[piece] as number;
      this.lay(piece, this.tops[from] as number);
      this.tops[from] = piece;
    }
  }

  /** Sends cards to their hours for as long as that cannot spoil a win; or, when `eager`, for as long as any will go. */
  sendHome(eager: boolean): void {
    for (let before = -1; before !== this.left; ) {
      before = this.left;
      for (let column = 0; column < COLUMNS; column++) {
        const piece = this.tops[column] as number;
        if (this.isNeeded(piece) && (eager || this.isSafe(piece))) this.move(column, TO_HOUR);
      }
    }
  }

  /** The moves made, as the rules spell them. */
  moves(): Move[] {
    return this.trail.map((move) => {
      const to = move & 15;
      const pile = to === TO_HOUR ? hourName((HOUR[move >> 8] as number) + 1) : columnName(to);
      return makeGrandfatherMove(at(CARDS, move >> 8), pile);
    });
  }

  /** No card can need this one to rest on: those below it in rank could go home instead. docs/solver.md has the proof. */
  private isSafe(piece: number): boolean {
    for (let rank = (RANK[piece] as number) - 1; ; rank--) {
      let allHome = true;
      for (const lower of OF_RANK[rank] as readonly number[]) {
        if (this.under[lower] === HOME) continue;
        if (!this.isNeeded(lower)) return false;
        allHome = false;
      }
      if (allHome) return true;
    }
  }

  private lay(piece: number, support: number): void {
    const shift = (piece >> 2) * 3;
    this.under[piece] = support;
    this.key[piece & 3] = ((this.key[piece & 3] as number) & ~(7 << shift)) | (codeOf(piece, support) << shift);
  }

  private supportOf(piece: number, code: number): number {
    if (code < ON_HIGHER) return code === AT_HOUR ? HOME : FLOOR;
    if (code === UNMOVED) return this.started[piece] as number;
    return (OF_RANK[(RANK[piece] as number) + 1] as readonly number[])[code - ON_HIGHER] as number;
  }
}
