// A game at the terminal: keys become presses in its presenter's scene, and changes become sentences. It prints nothing.
import type { Controller, View } from '../engine/controller/controller.ts';
import type { Snapshot } from '../engine/controller/snapshot.ts';
import { en } from '../locales/english.ts';
import { joinSentences, type KeyBinding, sayChange, sayEnding, saySituation } from '../presenter/scene.ts';
import type { Choices, Presentation, TerminalScene } from './presentation.ts';
import { playing } from './words.ts';

/** What the player has half done, which lasts until the cards move. */
interface Pending {
  readonly snapshot: Snapshot;
  readonly selection: object;
  /** Absent until an arrow key has been pressed. */
  readonly cursor?: number;
}

export class TerminalTable {
  readonly controller: Controller;
  readonly presentation: Presentation;
  #hear: (lines: readonly string[]) => void = () => {};
  #pending: Pending | undefined;

  constructor(controller: Controller, presentation: Presentation) {
    this.controller = controller;
    this.presentation = presentation;
  }

  get view(): View {
    return this.controller.view;
  }

  get isOver(): boolean {
    return this.view.snapshot.outcome !== 'playing';
  }

  /** The game as it now stands. */
  get current(): TerminalScene {
    const { controller, view } = this;
    return this.presentation.present({
      controller,
      view,
      text: en,
      selection: this.#stillPending?.selection ?? {},
      select: (selection) => {
        this.#pending = { snapshot: this.view.snapshot, selection };
      },
      say: (...sentences) => this.#hear([joinSentences(sentences)]),
    });
  }

  /** The place among the choices that Enter would take. */
  get cursor(): number {
    const suggested = this.current.choices?.all.findIndex((choice) => choice.suggested) ?? 0;
    return this.#stillPending?.cursor ?? Math.max(0, suggested);
  }

  get ending(): string | undefined {
    return sayEnding(this.current.scene, this.view, en);
  }

  /** The game's own keys that work now. */
  get ownKeys(): readonly KeyBinding[] {
    const { paused, snapshot } = this.view;
    const skip = { keys: ['space', 'enter'], shown: ['Space'], label: en.shell.skip };
    if (snapshot.finishing) return [{ ...skip, press: () => this.controller.skip() }];
    if (paused) return [];
    const { keys, choices } = this.current;
    return [...(choices ? this.#choiceKeys(choices) : []), ...keys];
  }

  /** `hear` gets the lines for each event. With none, only the view has changed. */
  listen(hear: (lines: readonly string[]) => void): void {
    let shown = this.view;
    this.#hear = hear;
    this.controller.subscribe((view) => {
      const before = shown;
      shown = view;
      const gaveOut = before.autoplay === 'all' && view.autoplay === 'off' && !this.isOver;
      if (view.snapshot !== before.snapshot) hear(this.#change());
      else if (gaveOut) this.#hint();
      else hear([]);
    });
    hear(this.#change());
  }

  /** Plays out the game with the best moves. */
  finish(): Promise<void> {
    this.controller.pause(false);
    this.#playBestMoves();
    return this.controller.settled();
  }

  /** Answers whether the key meant anything. In plain play it may be a whole line. The game's own keys come first. */
  press(key: string): boolean {
    const { controller } = this;
    const { paused, snapshot, left } = this.view;
    const own = this.ownKeys.find(({ keys }) => keys.includes(key));
    if (own) own.press(key);
    else if (key === 'n') controller.newDeal();
    else if (key === 'r') controller.replay();
    else if (key === 'b' && left) controller.back();
    else if (key === 'p') this.#playOrPause();
    else if (paused) return false;
    else if (key === 'u' || key === 'z' || key === 'y') this.#step(key !== 'y');
    else if (key === 'h' && !this.isOver) this.#hint();
    else return !snapshot.finishing && (this.current.typed?.(key) ?? false);
    return true;
  }

  get #stillPending(): Pending | undefined {
    return this.#pending?.snapshot === this.view.snapshot ? this.#pending : undefined;
  }

  #choiceKeys({ all, arrows, enter, enterOnly }: Choices): KeyBinding[] {
    const moveCursor = (key: string) => {
      const cursor = (this.cursor + (key === 'right' ? 1 : all.length - 1)) % all.length;
      this.#pending = { snapshot: this.view.snapshot, selection: this.#stillPending?.selection ?? {}, cursor };
      this.#hear([all[cursor]?.label ?? '']);
    };
    const takers = enterOnly ? ['enter'] : ['enter', 'space'];
    return [
      { keys: ['left', 'right'], shown: ['←', '→'], label: arrows, press: moveCursor },
      { keys: takers, shown: ['Enter'], label: enter, press: () => all[this.cursor]?.press() },
    ];
  }

  #change(): string[] {
    const { scene, afterEnding } = this.current;
    const lines = sayChange(scene, this.view, en);
    return afterEnding ? lines.with(-1, `${lines.at(-1)} ${afterEnding}`) : lines;
  }

  #saySituation(): void {
    this.#hear([saySituation(this.current.scene, this.view, en)]);
  }

  /** Choices that are made for the player are help. */
  #playBestMoves(): void {
    if (!this.isOver) this.controller.amend({ helped: true });
    this.controller.autoplay('all');
  }

  /** Where there is nothing to choose, a hint only says what to do next. */
  #hint(): void {
    const { hint } = this.current.scene;
    if (hint) hint();
    else this.#saySituation();
  }

  #playOrPause(): void {
    const { controller } = this;
    const { secondsLeft, paused, autoplay } = this.view;
    if (this.isOver) return;
    if (secondsLeft !== undefined) {
      controller.pause(controller.racing && !paused);
      if (this.view.paused) this.#hear([playing.paused]);
      else this.#saySituation();
    } else if (autoplay !== 'off') controller.autoplay('off');
    else if (controller.moves.length > 1) this.#playBestMoves();
    else controller.autoplay('forced');
  }

  #step(back: boolean): void {
    const { controller } = this;
    if (back && controller.canUndo) controller.undo();
    else if (!back && controller.canRedo) controller.redo();
    else if (this.view.secondsLeft !== undefined) this.#hear([playing.noUndo]);
    else this.#saySituation();
  }
}
