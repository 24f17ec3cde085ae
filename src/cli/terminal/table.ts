// A controller at the terminal: keys become its intents, and its changes become sentences. It draws and prints nothing.
import type { Move } from '../../games/game.ts';
import type { GameId } from '../../games/list.ts';
import type { Controller } from '../../session/controller/controller.ts';
import type { Round } from '../../session/round.ts';
import { messages as en } from '../../text/en/index.ts';
import { playing } from '../../text/terminal/playing.ts';
import { type Opening, openController } from './opening.ts';
import type { Presentation, Remark, Selection, View } from './presentation.ts';
import { PRESENTATIONS } from './presentations.ts';

export class TerminalTable {
  readonly controller: Controller;
  readonly presentation: Presentation;
  #hear: (sentences: readonly string[]) => void = () => {};
  #selection: Selection = { cursor: 0 };

  static async open(game: GameId, opening: Opening): Promise<TerminalTable> {
    return new TerminalTable(await openController(game, PRESENTATIONS[game], opening), PRESENTATIONS[game]);
  }

  private constructor(controller: Controller, presentation: Presentation) {
    this.controller = controller;
    this.presentation = presentation;
  }

  get view(): View {
    const { moment, secondsLeft, paused, notes } = this.controller.view;
    return { ...this.#selection, session: moment.round.session, secondsLeft, paused, notes };
  }

  get isOver(): boolean {
    return this.controller.view.moment.outcome !== 'playing';
  }

  endingOf(round: Round): string | undefined {
    return this.presentation.ending(round.session, round);
  }

  /** `hear` gets the sentences for each event. With none, only the view has changed. */
  listen(hear: (sentences: readonly string[]) => void): void {
    let shown = this.controller.view;
    this.#hear = hear;
    this.controller.subscribe((view) => {
      const { moment, autoplay } = shown;
      shown = view;
      const { round, cause } = view.moment;
      if (view.moment !== moment) {
        this.#selection = { cursor: 0 };
        const said =
          cause === 'move'
            ? [this.presentation.narrate(moment.round.session, round.session), this.endingOf(round)]
            : [`${cause === 'undo' ? `${en.play.undone} ` : ''}${this.#standing()}`];
        hear(said.filter((sentence): sentence is string => Boolean(sentence)));
      } else if (autoplay === 'all' && view.autoplay === 'off' && !this.isOver) this.#hint();
      else hear([]);
    });
    hear([this.#standing()]);
  }

  /** Plays out the game with the best moves. */
  finish(): Promise<void> {
    this.controller.pause(false);
    this.#autoplay();
    return this.controller.settled();
  }

  play(moves: readonly Move[]): void {
    this.controller.play(...moves);
  }

  /** Answers whether the key meant anything. The game's own keys come first. */
  press(key: string): boolean {
    const { controller } = this;
    const { paused, moment, left } = controller.view;
    const react = this.isOver ? this.presentation.pressAfterwards : this.presentation.press;
    const reaction = paused || moment.finishing ? undefined : react?.(key, this.view);
    if (reaction && 'moves' in reaction) this.play(reaction.moves);
    else if (reaction) this.#select(reaction);
    else if (moment.finishing && (key === 'space' || key === 'enter')) controller.skip();
    else if (key === 'n') controller.newDeal();
    else if (key === 'r') controller.replay();
    else if (key === 'b' && left) controller.back();
    else if (key === 'p') this.#playOrPause();
    else if (paused) return false;
    else if (key === 'u' || key === 'z' || key === 'y') this.#step(key !== 'y');
    else if (key === 'h' && !this.isOver) this.#hint();
    else if (key === 'escape' && this.#selection.held) this.#select({ say: this.#standing() });
    else return false;
    return true;
  }

  /** Choices that are made for her are help. */
  #autoplay(): void {
    if (!this.isOver) this.controller.amend({ helped: true });
    this.controller.autoplay('all');
  }

  #hint(): void {
    this.controller.hint();
    this.#select(this.presentation.hint(this.view.session, this.controller.view.hints, this.view));
  }

  #playOrPause(): void {
    const { controller } = this;
    const { secondsLeft, paused, autoplay } = controller.view;
    if (this.isOver) return;
    if (secondsLeft === undefined) {
      if (autoplay === 'off' && controller.moves.length > 1) this.#autoplay();
      else controller.autoplay(autoplay === 'off' ? 'forced' : 'off');
      return;
    }
    controller.pause(controller.racing && !paused);
    this.#select({ say: controller.view.paused ? playing.paused : this.#standing() });
  }

  #step(back: boolean): void {
    const { controller } = this;
    if (back && controller.canUndo) controller.undo();
    else if (!back && controller.canRedo) controller.redo();
    else this.#select({ say: controller.view.secondsLeft === undefined ? this.#standing() : playing.noUndo });
  }

  #select({ say, notes, cursor = 0, ...rest }: Remark): void {
    this.#selection = { ...rest, cursor };
    if (notes) this.controller.amend({ notes });
    this.#hear([say]);
  }

  #standing(): string {
    const { round } = this.controller.view.moment;
    return this.endingOf(round) ?? this.presentation.prompt(round.session);
  }
}
