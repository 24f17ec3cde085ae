// A presenter turns the controller's view into what is said and offered. It is a plain function, with no DOM and no
// state of its own. The app, the element and the terminal call it after every change, and draw the scene it returns.
import type { Controller, View } from '../engine/controller/controller.ts';
import type { Messages } from '../locales/messages.ts';

/** Sentences that do not apply may be left in a list as `false` or `undefined`. */
export type Sentences = readonly (string | false | undefined)[];

/** What a presenter is given. `Selection` is what the player has half done, such as a card picked up. */
export interface Context<Selection extends object = object> {
  readonly controller: Controller;
  readonly view: View;
  readonly text: Messages;
  /** It is empty again whenever the cards move. */
  readonly selection: Partial<Selection>;
  /** Replaces the selection, for the table as it now stands. */
  select(selection: Partial<Selection>): void;
  /** Answers a press that moved no card. A screen reader speaks it, and the terminal prints it. */
  say(...sentences: Sentences): void;
}

export interface Words {
  readonly title: string;
  readonly detail: string;
}

/** A button. */
export interface Action {
  readonly label: string;
  /** Chooses the icon, where one is drawn. */
  readonly kind?: 'auto' | 'pause' | 'hint' | 'replay' | 'skip' | 'give-up';
  /** For a switch: whether it is on. */
  readonly pressed?: boolean;
  /** It only turns a card, so it never waits behind the guard against double taps. */
  readonly harmless?: boolean;
  /** For the guard, where the label alone does not tell whether the button has changed its meaning. */
  readonly meaning?: string;
  press(): void;
}

/** One or more keys that work at this moment. The same binding answers the key and fills the list of keys. */
export interface KeyBinding {
  /** Characters in lower case, or names such as `escape` and `backspace`. */
  readonly keys: readonly string[];
  /** How the list shows them, if not one by one. */
  readonly shown?: readonly string[];
  readonly label: string;
  press(key: string): void;
}

/** What every game says and offers. A game's own scene adds what its board needs. */
export interface Scene extends Words {
  /** The main button, which Space presses. */
  readonly main: Action | undefined;
  /** The smaller button beside it. */
  readonly aside: Action | undefined;
  /** Gives a hint, while there is one to give. */
  readonly hint?: (() => void) | undefined;
  /** Every other key that works now. */
  readonly keys: readonly KeyBinding[];
  /** How the game stands and what to do next, for a player who cannot see the table. */
  situation(): Sentences;
  /** What the last move did. An ending is added to it, from the title and detail. */
  narrate(): Sentences;
  /** What an undo did, where "Undone" and the situation are not enough. */
  narrateUndo?(): Sentences;
  /** The whole table, a line a pile. */
  describe(): readonly string[];
}

export type Presenter<Selection extends object, OwnScene extends Scene> = (context: Context<Selection>) => OwnScene;

export function joinSentences(sentences: Sentences): string {
  return sentences.filter(Boolean).join(' ');
}

/** A heading and the words under it, to be read out as one. */
export function readOut({ title, detail }: Words, text: Messages): string {
  return text.play.headed(title, detail).trim();
}

/** What follows the narration once the game is over, or at a dead end. */
export function sayEnding(scene: Scene, { snapshot }: View, text: Messages): string | undefined {
  return snapshot.over || snapshot.deadEnd ? readOut(scene, text) : undefined;
}

/** The ending, or else how the game stands. */
export function saySituation(scene: Scene, view: View, text: Messages): string {
  return sayEnding(scene, view, text) ?? joinSentences(scene.situation());
}

/** All that is said when the cards change, but for the name of a new deal. An ending is a line of its own. */
export function sayChange(scene: Scene, view: View, text: Messages): string[] {
  const { cause } = view.snapshot;
  if (cause === 'deal' || cause === 'resume') return [saySituation(scene, view, text)];
  const told = cause === 'move' ? scene.narrate() : scene.narrateUndo?.();
  if (!told) return [`${text.play.undone} ${saySituation(scene, view, text)}`];
  return [joinSentences(told), sayEnding(scene, view, text) ?? ''].filter(Boolean);
}

/** The record will say that help was taken, and so must the table. */
export function withHelp(words: string, { helped }: Pick<View, 'helped'>, text: Messages): string {
  return helped ? `${words} ${text.play.helped}` : words;
}

/** A second play of a deal changes no figure, which its ending says. */
export function withReplay<Ending extends Words>(ending: Ending, { snapshot }: View, text: Messages): Ending {
  if (!snapshot.over || snapshot.round.origin !== 'replay') return ending;
  return { ...ending, detail: `${ending.detail} ${text.play.replayed}` };
}
