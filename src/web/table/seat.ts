// The player's seat at one game: the round on the table, and everything that can be done to it.
import { effect, type Signal, signal } from '@preact/signals';
import type { Deal } from '../../cards/deal.ts';
import type { Move, Options, Outcome } from '../../games/game.ts';
import type { GameId } from '../../games/list.ts';
import type { Table } from '../../games/table.ts';
import type { Mode, Origin, Round } from '../../session/round.ts';
import { legalMoves, outcomeOf, play, type Session, seek, startSession, tableOf } from '../../session/session.ts';
import { attentive } from '../page/attention.ts';
import { randomId } from '../platform/random.ts';
import { saveRound } from '../storage/rounds.ts';

export interface Setup {
  readonly deal: Deal;
  readonly origin: Origin;
  readonly options?: Options;
}

/** What is on show, and how it came to be. */
export interface Scene {
  readonly round: Round;
  readonly table: Table;
  readonly outcome: Outcome;
  readonly cause: 'deal' | 'resume' | 'move' | 'undo';
  /** The table that was on show before. */
  readonly before: Table;
}

export function newRound(mode: Mode, game: GameId, { deal, origin, options }: Setup): Round {
  const session = startSession(game, deal, options);
  return { id: randomId(), session, origin, mode, startedAt: Date.now(), elapsed: 0, helped: false, missed: [] };
}

function sceneOf(round: Round, cause: Scene['cause'], before?: Table): Scene {
  const table = tableOf(round.session);
  return { round, table, outcome: outcomeOf(round.session), cause, before: before ?? table };
}

export class Seat {
  readonly scene: Signal<Scene>;
  /** Stops the round's time, as hiding the tab and opening a dialog also do. */
  readonly paused: Signal<boolean> = signal(false);
  /** Ahead of the scene only while an ending is being saved. */
  #round: Round;
  #runningSince: number | undefined;
  /** Whether anything was saved from here since the player last looked away. */
  #active = false;
  #draws = 0;
  readonly #draw: () => Setup | Promise<Setup>;
  readonly #stopWatching: () => void;

  /** `draw` finds the next deal. */
  constructor(round: Round, draw: () => Setup | Promise<Setup>) {
    this.#round = round;
    this.#draw = draw;
    this.scene = signal(sceneOf(round, round.session.cursor > 0 ? 'resume' : 'deal'));
    if (round.session.moves.length === 0) saveRound(round);
    this.#stopWatching = effect(() => {
      if (attentive.value && !this.paused.value) this.#keepTime();
      else this.#rest();
    });
  }

  /** The round as it stands, with its time up to this instant. Read it in handlers; render from `scene`. */
  get round(): Round {
    const running = this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince;
    return { ...this.#round, elapsed: Math.round(this.#round.elapsed + running) };
  }

  get moves(): readonly Move[] {
    return legalMoves(this.#round.session);
  }

  /** Plays moves as one step. A move offered by a scene that has since passed is ignored. */
  play(...moves: readonly Move[]): void {
    if (moves[0] !== undefined && this.moves.includes(moves[0]))
      this.#commit(moves.reduce(play, this.#round.session), 'move');
  }

  /** Undoes or redoes so many moves: -1 is undo, 1 is redo. */
  step(moves: number): void {
    const session = seek(this.#round.session, this.#round.session.cursor + moves);
    if (session.cursor !== this.#round.session.cursor) this.#commit(session, moves < 0 ? 'undo' : 'move');
  }

  /** Changes and saves what is recorded about the round, without a new scene. */
  amend(notes: Partial<Pick<Round, 'elapsed' | 'helped' | 'missed'>>): void {
    this.#keepTime();
    this.#round = { ...this.#round, ...notes };
    this.#active = true;
    saveRound(this.#round);
  }

  start(setup: Setup): void {
    this.#draws++;
    this.#runningSince = undefined;
    this.#round = newRound(this.#round.mode, this.#round.session.game, setup);
    this.paused.value = false;
    saveRound(this.#round);
    this.#show('deal');
  }

  newDeal(): void {
    const ticket = ++this.#draws;
    const setup = this.#draw();
    if (setup instanceof Promise) setup.then((found) => ticket === this.#draws && this.start(found));
    else this.start(setup);
  }

  replay(): void {
    const { session, origin } = this.#round;
    // Until a card is moved, it is still the first play.
    if (session.moves.length > 0)
      this.start({ deal: session.deal, options: session.options, origin: origin === 'arranged' ? origin : 'replay' });
  }

  /** Gets up from the table. */
  leave(): void {
    this.#draws++;
    this.#stopWatching();
    this.#rest();
    this.paused.value = true;
    this.#keepTime();
  }

  /** Adds the time run so far to the round, and runs on only while a game is under way and being watched. */
  #keepTime(): void {
    this.#round = this.round;
    const { session } = this.#round;
    const running = session.cursor > 0 && outcomeOf(session) === 'playing' && attentive.peek() && !this.paused.peek();
    this.#runningSince = running ? performance.now() : undefined;
  }

  /** Saves the time run so far. A tab that was only looked at saves nothing: another may have played on. */
  #rest(): void {
    const ran = this.#runningSince !== undefined;
    this.#keepTime();
    if (ran && (this.#active || this.paused.peek())) saveRound(this.#round);
    this.#active = false;
  }

  #commit(session: Session, cause: Scene['cause']): void {
    this.#round = { ...this.#round, session };
    this.#keepTime();
    this.#active = true;
    const saved = saveRound(this.#round);
    // An ending is shown only once it is stored, so a result that was seen cannot be lost.
    if (outcomeOf(session) === 'playing') this.#show(cause);
    else saved.then(() => this.#round.session === session && this.#show(cause));
  }

  #show(cause: Scene['cause']): void {
    this.scene.value = sceneOf(this.#round, cause, cause === 'deal' ? undefined : this.scene.peek().table);
  }
}
