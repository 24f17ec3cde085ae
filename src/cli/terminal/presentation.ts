import type { Loop } from '../../analysis/loops.ts';
import type { Card } from '../../cards/card.ts';
import type { Move, Options } from '../../games/game.ts';
import type { Notes, Round } from '../../session/round.ts';
import type { Session } from '../../session/session.ts';
import type { Canvas } from './canvas.ts';

/** What the player has half done: the card picked up, and the place reached among the choices. */
export interface Selection {
  readonly held?: Card;
  readonly cursor: number;
  /** Where hints come in steps: how many she has had, and the loops that the last one showed. */
  readonly heard?: number;
  readonly loops?: readonly Loop[];
}

export interface View extends Selection {
  readonly session: Session;
  /** Absent when the game is not played against the clock. */
  readonly secondsLeft?: number;
  readonly paused: boolean;
  readonly notes: Notes;
}

/** Something to say, a change of selection, and anything to remember with the round. */
export type Remark = Partial<Selection> & { readonly say: string; readonly notes?: Notes };

/** What comes of a key. */
export type Reaction = { readonly moves: readonly Move[] } | Remark;

export type KeyHelp = readonly (readonly [key: string, action: string])[];

/** How one game looks, reads and answers to keys in the terminal. */
export interface Presentation {
  /** What the player should do now. */
  prompt(session: Session): string;
  narrate(before: Session, after: Session): string;
  /** Said once the game is over, or might as well be. */
  ending(session: Session, help: Pick<Round, 'helped' | 'notes'>): string | undefined;
  /** The whole table in words, a line a pile. */
  describe(session: Session, notes: Notes): readonly string[];
  /** `asked` counts the hints asked for in this position, from 1. */
  hint(session: Session, asked: number, view: View): Remark;
  /** `key` is a character in lower case, or `space`, `enter`, `left` or `right`; in plain play, a typed line. */
  press(key: string, view: View): Reaction | undefined;
  /** As `press`, once the game is over. */
  pressAfterwards?(key: string, view: View): Reaction | undefined;
  keys(view: View): KeyHelp;
  /** Q names a Queen's hour while the game goes on, and Escape quits. */
  readonly ranksAreKeys?: boolean;
  /** What may be typed as a line, in plain play. */
  readonly typing: string;
  draw(canvas: Canvas, view: View): void;
  /** The place in a series to follow the deal with `last` for options, or to start at. Otherwise a deal is drawn. */
  next?(last: Options | undefined, asUsual: boolean): readonly [series: string, number: number] | undefined;
}

/** Where an arrow key takes a cursor that goes round so many choices. */
export function stepCursor(key: string, cursor: number, choices: number): number | undefined {
  if (key !== 'left' && key !== 'right') return undefined;
  return (cursor + (key === 'right' ? 1 : choices - 1)) % choices;
}
