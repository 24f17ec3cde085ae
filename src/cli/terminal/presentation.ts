import type { Card } from '../../cards/card.ts';
import type { Move } from '../../games/game.ts';
import type { Session } from '../../session/session.ts';
import type { Canvas } from './canvas.ts';

/** What the player has half done: the card picked up, and the place reached among the choices. */
export interface Selection {
  readonly held?: Card;
  readonly cursor: number;
}

export interface View extends Selection {
  readonly session: Session;
  /** Absent when the game is not played against the clock. */
  readonly secondsLeft?: number;
  readonly paused: boolean;
}

/** What comes of a key: moves to play, or else something to say and a change of selection. */
export type Reaction = { readonly moves: readonly Move[] } | ({ readonly say: string } & Partial<Selection>);

export type Hint = Partial<Selection> & { readonly say: string };

export type KeyHelp = readonly (readonly [key: string, action: string])[];

/** How one game looks, reads and answers to keys in the terminal. */
export interface Presentation {
  /** What the player should do now. */
  prompt(session: Session): string;
  narrate(before: Session, after: Session): string;
  /** Said once the game is over, or might as well be. */
  ending(session: Session): string | undefined;
  /** The whole table in words, a line a pile. */
  describe(session: Session): readonly string[];
  /** `asked` counts the hints asked for in this position, from 1. */
  hint(session: Session, asked: number): Hint;
  /** `key` is a character in lower case, or `space`, `enter`, `left` or `right`; in plain play, a typed line. */
  press(key: string, view: View): Reaction | undefined;
  /** As `press`, once the game is over. */
  pressAfterwards?(key: string, view: View): Reaction | undefined;
  keys(view: View): KeyHelp;
  /** What may be typed as a line, in plain play. */
  readonly typing: string;
  draw(canvas: Canvas, view: View): void;
}

/** Where an arrow key takes a cursor that goes round so many choices. */
export function stepCursor(key: string, cursor: number, choices: number): number | undefined {
  if (key !== 'left' && key !== 'right') return undefined;
  return (cursor + (key === 'right' ? 1 : choices - 1)) % choices;
}
