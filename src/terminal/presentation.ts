import type { GameDefinition } from '../engine/game.ts';
import type { Options } from '../engine/rules.ts';
import type { Context, KeyBinding, Scene } from '../presenter/scene.ts';
import type { Canvas } from './canvas.ts';

/** One of the things that the arrow keys go among. */
export interface Choice {
  /** Said when the cursor comes to it. */
  readonly label: string;
  /** The cursor starts here. */
  readonly suggested?: boolean;
  press(): void;
}

export interface Choices {
  readonly all: readonly Choice[];
  /** What the foot of the screen calls the arrows, and Enter. */
  readonly arrows: string;
  readonly enter: string;
  /** Set where a player who is holding Space down would make the choice unawares. */
  readonly enterOnly?: boolean;
}

/** A presenter's scene, with the keys and the drawing that it has in the terminal. */
export interface TerminalScene {
  readonly scene: Scene;
  /**
   * Characters in lower case, or `space`, `enter`, `escape`, `left` and `right`. The foot of the screen shows those
   * with a label. The table adds Undo, Hint, Auto, New deal and the like.
   */
  readonly keys: readonly KeyBinding[];
  readonly choices?: Choices | undefined;
  /** In plain play, takes a line that is no single key. Answers whether it meant anything. */
  typed?(line: string): boolean;
  /** Follows the words of the ending. */
  readonly afterEnding?: string | undefined;
  /** `cursor` is a place among the `choices`. */
  draw(canvas: Canvas, cursor: number): void;
}

/** How one game looks and answers to keys in the terminal. What it says comes from its presenter. */
export interface Presentation<Selection extends object = object> {
  readonly game: GameDefinition;
  present(context: Context<Selection>): TerminalScene;
  /** What may be typed as a line, in plain play. */
  readonly typing: string;
  /** The place in a series to follow the deal with `last` for options, or to start at. Otherwise a deal is drawn. */
  next?(last: Options | undefined, asUsual: boolean): readonly [series: string, number: number] | undefined;
}
