// One player at the terminal: their session, what they hold, autoplay and the countdown. It draws and prints nothing.
import type { Deal } from '../../cards/deal.ts';
import { TIMEOUT } from '../../games/ferris.ts';
import type { Move, Options } from '../../games/game.ts';
import type { GameId } from '../../games/list.ts';
import { legalMoves, outcomeOf, play, type Session, seek, startSession } from '../../session/session.ts';
import { messages as en } from '../../text/en/index.ts';
import { playing } from '../../text/terminal/playing.ts';
import { newDeal } from '../deals.ts';
import { Countdown } from './countdown.ts';
import type { Presentation, Selection, View } from './presentation.ts';
import { presentationOf } from './presentations.ts';

export interface Setup {
  readonly game: GameId;
  readonly deal: Deal | undefined;
  readonly options: Options;
  /** For a game against the clock; 0 for no limit. */
  readonly seconds: number;
}

export interface Listener {
  /** The sentences for one event. With none, only the view has changed. */
  hear(sentences: readonly string[]): void;
  /** Milliseconds between automatic moves; with 0 they are all played at once. */
  readonly pace: number;
}

/** `forced` stops where the player gets a choice; `all` makes the best one for them. */
type Autoplay = 'off' | 'forced' | 'all';

export class Sitting {
  readonly presentation: Presentation;
  readonly #setup: Setup;
  #listener: Listener = { hear() {}, pace: 0 };
  #session: Session;
  #selection: Selection = { cursor: 0 };
  /** The places in the session's moves that undo and redo stop at: a run of cards moves as one. */
  #stops = [0];
  #autoplay: Autoplay = 'off';
  #nextMove: NodeJS.Timeout | undefined;
  #countdown: Countdown | undefined;
  #paused = false;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.presentation = presentationOf(setup.game);
    this.#session = startSession(setup.game, setup.deal ?? this.#drawDeal(), setup.options);
  }

  get view(): View {
    return { ...this.#selection, session: this.#session, secondsLeft: this.#countdown?.seconds, paused: this.#paused };
  }

  get isOver(): boolean {
    return outcomeOf(this.#session) !== 'playing';
  }

  get isAutoplaying(): boolean {
    return this.#autoplay !== 'off';
  }

  /** Whether the countdown is under way, even if paused. */
  get isRacing(): boolean {
    return this.#countdown !== undefined && this.#session.cursor > 0 && !this.isOver;
  }

  get #hasChoice(): boolean {
    return legalMoves(this.#session).filter((move) => move !== TIMEOUT).length > 1;
  }

  open(listener: Listener): void {
    this.#listener = listener;
    this.#start(this.#session.deal);
  }

  close(): void {
    clearTimeout(this.#nextMove);
    this.#autoplay = 'off';
    this.#countdown?.stop();
  }

  /** Plays out the game with the best moves, and without the countdown. */
  finish(): void {
    this.close();
    this.#countdown = undefined;
    this.#paused = false;
    this.#autoplay = 'all';
    this.#carryOn();
  }

  /** Answers whether the key meant anything. The game's own keys come first. */
  press(key: string): boolean {
    const react = this.isOver ? this.presentation.pressAfterwards : this.presentation.press;
    const reaction = this.#paused ? undefined : react?.(key, this.view);
    if (reaction && 'moves' in reaction) this.play(reaction.moves);
    else if (reaction) this.#select(reaction);
    else if (key === 'n') this.#start(this.#drawDeal());
    else if (key === 'r') this.#start(this.#session.deal);
    else if (key === 'p') this.#playOrPause();
    else if (this.#paused) return false;
    else if (key === 'u' || key === 'z') this.#seek(this.#stops.findLast((stop) => stop < this.#session.cursor));
    else if (key === 'y') this.#seek(this.#stops.find((stop) => stop > this.#session.cursor));
    else if (key === 'h' && !this.isOver) this.#select(this.presentation.hint(this.#session));
    else if (key === 'escape' && this.#selection.held) this.#select({ say: this.#standing() });
    else return false;
    return true;
  }

  /** Plays legal moves, as one step. */
  play(moves: readonly Move[]): void {
    this.#advance(moves);
    if (this.#autoplay === 'off' && this.presentation.runsOn?.(this.#session)) this.#autoplay = 'all';
    this.#carryOn();
  }

  #advance(moves: readonly Move[]): void {
    const before = this.#session;
    const after = moves.reduce(play, before);
    const redone = after.moves === before.moves;
    const kept = this.#stops.filter((stop) => stop <= before.cursor || (redone && stop > after.cursor));
    this.#stops = [...kept, after.cursor].sort((a, b) => a - b);
    this.#session = after;
    this.#selection = { cursor: 0 };
    if (this.isOver) this.close();
    else this.#countdown?.start();
    if (this.#autoplay === 'forced' && this.#hasChoice) this.#autoplay = 'off';
    this.#listener.hear(
      [this.presentation.narrate(before, after), this.presentation.ending(after) ?? ''].filter(Boolean),
    );
  }

  #carryOn(): void {
    clearTimeout(this.#nextMove);
    const { pace } = this.#listener;
    if (pace === 0) while (this.isAutoplaying) this.#playForPlayer();
    if (!this.isAutoplaying) return;
    this.#nextMove = setTimeout(() => {
      this.#playForPlayer();
      this.#carryOn();
    }, pace);
  }

  #playForPlayer(): void {
    const hint = this.isOver ? undefined : this.presentation.hint(this.#session);
    if (hint?.move) this.#advance([hint.move]);
    else {
      this.#autoplay = 'off';
      if (hint) this.#select(hint);
    }
  }

  #playOrPause(): void {
    if (this.isOver) return;
    if (this.#countdown) {
      this.#paused = this.isRacing && !this.#paused;
      if (this.#paused) this.#countdown.stop();
      else if (this.isRacing) this.#countdown.start();
      this.#select({ say: this.#paused ? playing.paused : this.#standing() });
      return;
    }
    this.#autoplay = this.isAutoplaying ? 'off' : this.#hasChoice ? 'all' : 'forced';
    this.#listener.hear([]);
    this.#carryOn();
  }

  #seek(cursor: number | undefined): void {
    if (this.#countdown && this.#session.cursor > 0) {
      this.#select({ say: playing.noUndo });
      return;
    }
    this.close();
    const undone = cursor !== undefined && cursor < this.#session.cursor;
    this.#session = seek(this.#session, cursor ?? this.#session.cursor);
    this.#select({ say: `${undone ? `${en.play.undone} ` : ''}${this.#standing()}` });
  }

  #start(deal: Deal): void {
    const { game, options, seconds } = this.#setup;
    this.close();
    this.#session = startSession(game, deal, options);
    this.#stops = [0];
    this.#paused = false;
    this.#countdown = this.presentation.timed && seconds > 0 ? new Countdown(seconds, () => this.#tick()) : undefined;
    this.#select({ say: this.#standing() });
  }

  #tick(): void {
    if (this.#countdown?.seconds === 0) this.play([TIMEOUT]);
    else this.#listener.hear([]);
  }

  #select({ say, held, cursor = 0 }: Partial<Selection> & { readonly say: string }): void {
    this.#selection = { held, cursor };
    this.#listener.hear([say]);
  }

  #standing(): string {
    return this.presentation.ending(this.#session) ?? this.presentation.prompt(this.#session);
  }

  #drawDeal(): Deal {
    for (;;) {
      const deal = newDeal();
      if (this.presentation.accepts?.(deal) ?? true) return deal;
    }
  }
}
