// One table, from deal to deal. Front ends only send it intents, and draw its view.
import { withHelp } from '../help.ts';
import { hasBegun, hasEnded, isUnfinished, type Round, type Setup } from '../round.ts';
import type { Move } from '../rules.ts';
import { play, positionOf, type Session, seek } from '../session.ts';
import { CurrentRound } from './current-round.ts';
import { ownMoves, resigned, stopsOf, withFormalities, withHelpOfGoingBack, withSession } from './moves.ts';
import { drawSetup, findRound, newRound, type Opened, type Parts, type Request, roundFor } from './opening.ts';
import { Pacer } from './pacer.ts';
import { isRacing, timeLimitOf } from './round-timer.ts';
import { type Autoplay, isDeadEnd, type Snapshot, snapshotOf, type View } from './snapshot.ts';

export type { View };

/** Milliseconds for which endless play leaves an ending on the table. */
const ENDING_SHOWN = 8000;

export class Controller {
  readonly #parts: Parts;
  /** Ahead of the view while an ending is being stored, or the last moves are being shown. */
  readonly #current: CurrentRound;
  readonly #pacer: Pacer;
  readonly #listeners = new Set<(view: View) => void>();
  #view: View;
  #watched = true;
  /** Rises with each change of the round, so that an answer to an older question is dropped. */
  #change = 0;
  /** What the view is waiting for, other than a timer. */
  #pending: Promise<unknown> = Promise.resolve();

  static async open(parts: Parts, request: Request = {}): Promise<Controller> {
    return new Controller(parts, await findRound(parts, request));
  }

  private constructor(parts: Parts, { round, left }: Opened) {
    this.#parts = parts;
    this.#pacer = new Pacer(parts.timers);
    this.#current = new CurrentRound(parts, round, {
      onSecond: () => this.#countDown(),
      onStored: (change) => (change === 'cards' ? this.#resume('resume') : this.#update({})),
    });
    this.#view = {
      snapshot: snapshotOf(round, 'deal'),
      paused: false,
      autoplay: 'off',
      hints: 0,
      helped: round.helped,
      notes: round.notes,
      secondsLeft: undefined,
      left,
    };
    this.#openRound(round, left);
  }

  get view(): View {
    return this.#view;
  }

  /** The round with its time up to this instant. Draw from `view`. */
  get round(): Round {
    return this.#current.round;
  }

  /** Whether the countdown has started, even if it is paused. It allows no undo. */
  get racing(): boolean {
    return isRacing(this.round);
  }

  get canUndo(): boolean {
    return this.#mayStep && this.round.session.cursor > 0;
  }

  get canRedo(): boolean {
    const { cursor, moves } = this.round.session;
    return this.#mayStep && cursor < moves.length;
  }

  /** The moves that are the player's to make. */
  get moves(): readonly Move[] {
    return ownMoves(this.round.session);
  }

  subscribe(listener: (view: View) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Settles when the view shows all that has been done, but for moves that wait on a timer. */
  async settled(): Promise<void> {
    const awaited = this.#pending;
    await awaited;
    if (awaited !== this.#pending) await this.settled();
  }

  /** Plays moves as one step. Those offered by a snapshot that has since passed are ignored. */
  play(...moves: readonly Move[]): void {
    if (this.#view.paused || !this.moves.includes(moves[0] ?? '')) return;
    // A busy page may run its timer late, and a card must not slip in first.
    if (this.racing && this.#current.secondsLeft === 0) {
      this.#countDown();
      return;
    }
    const own = moves.reduce(play, this.round.session);
    this.#moveCards(this.round, withFormalities(own), 'move', { showFrom: own });
  }

  /** Shows at once the end of the moves that are playing themselves. */
  skip(): void {
    if (this.#view.snapshot.finishing) this.#showOnward(this.round.session, 'move');
  }

  undo(): void {
    const { session } = this.round;
    this.seek(stopsOf(session).findLast((stop) => stop < session.cursor));
  }

  redo(): void {
    const { session } = this.round;
    this.seek(stopsOf(session).find((stop) => stop > session.cursor));
  }

  seek(cursor: number | undefined): void {
    const { round } = this;
    if (cursor === undefined || cursor === round.session.cursor || !this.#mayStep) return;
    const cause = cursor < round.session.cursor ? 'undo' : 'move';
    this.#moveCards(withHelpOfGoingBack(round, cursor), seek(round.session, cursor), cause);
  }

  /** Turns a dead end into a loss. */
  giveUp(): void {
    const { round } = this;
    if (round.session.cursor > 0 && isDeadEnd(round))
      this.#moveCards(round, resigned(round.session), 'move', { givingUp: true });
  }

  /** Notes that a hint has been given. The front end words it, by `view.hints`. */
  hint(): void {
    if (!hasEnded(this.round)) this.#current.change(withHelp(this.round, 'hints'), this.#timeRuns);
    this.#update({ hints: this.#view.hints + 1 });
  }

  /** Stores something about the round, without a move. */
  amend({ notes, helped = false }: Partial<Pick<Round, 'notes' | 'helped'>>): void {
    const { round } = this;
    const amended = {
      ...round,
      helped: round.helped || (helped && !hasEnded(round)),
      notes: { ...round.notes, ...notes },
      revision: round.revision + 1,
    };
    this.#current.change(amended, this.#timeRuns);
    this.#update({});
  }

  autoplay(autoplay: Autoplay): void {
    this.#update({ autoplay });
    this.#planAutoplay();
  }

  pause(paused: boolean): void {
    this.#view = { ...this.#view, paused };
    this.#current.keepTime(this.#timeRuns);
    this.#update({});
    this.#planAutoplay();
  }

  /** Whether the table can be seen. Time and autoplay wait while it cannot, and a race stays paused afterwards. */
  watch(watched: boolean): void {
    if (watched === this.#watched) return;
    this.#watched = watched;
    this.pause(this.#view.paused || this.racing);
    if (watched) this.#parts.saves.catchUp();
  }

  /** Deals a new round. The present one is abandoned, if it is unfinished. */
  start(setup: Setup): void {
    // If it is the same deal, starting again is as much help as taking back every move.
    this.#replaceWith(newRound(this.#parts, setup, [withHelpOfGoingBack(this.round, 0)]));
  }

  newDeal(): void {
    const change = ++this.#change;
    const setup = drawSetup(this.#parts, this.round);
    if (setup instanceof Promise)
      this.#pending = roundFor(this.#parts, setup).then((round) => change === this.#change && this.#replaceWith(round));
    else this.start(setup);
  }

  replay(): void {
    const { round } = this;
    const { session, origin } = round;
    if (!hasBegun(session.moves, round.notes)) return;
    const notes = hasEnded(round) ? {} : (session.game.notesOnReplay?.(positionOf(session), round) ?? {});
    this.start({ deal: session.deal, options: session.options, origin, notes });
  }

  /** Returns to the round that the player turned away from, as it now stands. */
  back(): void {
    const { left } = this.#view;
    if (!left) return;
    const change = ++this.#change;
    const setup = { deal: left.session.deal, origin: left.origin, options: left.session.options };
    this.#pending = findRound(this.#parts, { setup, id: left.id }).then(({ round }) => {
      if (change === this.#change) this.#openRound(round, isUnfinished(this.round) ? this.round : undefined);
    });
  }

  /** Closes the table. */
  leave(): void {
    this.#change++;
    this.#listeners.clear();
    this.pause(true);
    this.#current.close();
    this.#pacer.stop();
  }

  get #timeRuns(): boolean {
    return this.#watched && !this.#view.paused;
  }

  get #mayStep(): boolean {
    return timeLimitOf(this.round) === 0 && !this.#view.paused;
  }

  /** What Back leads to from the next deal. An abandoned round is offered only until another has been played. */
  #wayBack(): Round | undefined {
    const { round } = this;
    if (isUnfinished(round)) return round;
    return hasEnded(round) && this.#view.left?.status === 'abandoned' ? undefined : this.#view.left;
  }

  #replaceWith(round: Round): void {
    if (isUnfinished(this.round)) this.#current.change({ ...this.round, status: 'abandoned' }, false);
    const back = this.#wayBack();
    const left = back?.id === round.id ? undefined : back;
    const replaces = left?.status === 'abandoned' ? { deal: left.session.deal.name, id: left.id } : undefined;
    this.#openRound({ ...round, replaces }, left);
  }

  #openRound(round: Round, left: Round | undefined): void {
    this.#current.close();
    this.#current.open(round);
    this.#view = { ...this.#view, paused: false, left };
    this.#resume(round.session.cursor > 0 ? 'resume' : 'deal');
  }

  #resume(cause: 'deal' | 'resume'): void {
    this.#change++;
    // A player who has been away chooses when a race goes on.
    if (timeLimitOf(this.round) > 0) this.#view = { ...this.#view, paused: this.racing };
    this.#current.keepTime(this.#timeRuns);
    this.#show(snapshotOf(this.round, cause));
  }

  /** The moves after `showFrom` play themselves: they are stored at once, and then shown a card at a time. */
  #moveCards(round: Round, session: Session, cause: 'move' | 'undo', { showFrom = session, givingUp = false } = {}) {
    let before = round;
    // An ending stands, so playing it differently is another round.
    if (hasEnded(round) && session.moves !== round.session.moves) {
      before = { ...newRound(this.#parts, { ...session, origin: 'replay' }), helped: true };
      this.#current.open(before);
    }
    const after = withSession(before, session, this.#parts.timers.date(), givingUp);
    const saving = this.#current.change(after, this.#timeRuns);
    const ends = hasEnded(after) && !hasEnded(before);
    this.#change++;
    if (ends) this.#pending = saving;
    if (ends || showFrom !== session) this.#showOnward(showFrom, cause);
    else this.#show(snapshotOf(this.round, cause, this.#view.snapshot.table));
  }

  #showOnward(from: Session, cause: Snapshot['cause']): void {
    const change = ++this.#change;
    const before = () => this.#view.snapshot.table;
    const showStep = (session: Session) =>
      this.#update({ hints: 0, snapshot: snapshotOf({ ...this.round, session }, cause, before(), true) });
    // An ending is shown only once it is stored, so a result that was seen cannot be lost.
    const showLast = () => {
      this.#pending = this.#pending.then(() => {
        if (change === this.#change) this.#show(snapshotOf(this.round, cause, before()));
      });
    };
    this.#pacer.finish(from, this.round.session, this.#parts.pace(before()), showStep, showLast);
  }

  #show(snapshot: Snapshot): void {
    const { autoplay } = this.#view;
    const moved = snapshot.cause === 'move' && snapshot.outcome === 'playing';
    const goesOn = autoplay === 'endless' || (moved && (autoplay === 'all' || this.moves.length < 2));
    this.#update({ snapshot, hints: 0, autoplay: goesOn ? autoplay : 'off' });
    this.#planAutoplay();
  }

  #update(change: Partial<View>): void {
    const { helped, notes } = this.round;
    this.#view = { ...this.#view, helped, notes, secondsLeft: this.#current.secondsLeft, ...change };
    for (const listener of this.#listeners) listener(this.#view);
  }

  #planAutoplay(): void {
    const { snapshot, autoplay } = this.#view;
    // The pacer is still showing the last moves.
    if (snapshot.round.session !== this.round.session) return;
    this.#pacer.stop();
    if (autoplay === 'off' || !this.#timeRuns) return;
    if (snapshot.over && autoplay === 'endless') this.#pacer.after(ENDING_SHOWN, () => this.newDeal());
    else this.#pacer.after(this.#parts.pace(snapshot.table).move, () => this.#playBestMove(snapshot));
  }

  #playBestMove(snapshot: Snapshot): void {
    const move = snapshot.outcome === 'playing' ? this.#parts.game.bestMove(snapshot) : undefined;
    if (move) this.play(move);
    else this.autoplay('off');
  }

  #countDown(): void {
    const timeout = this.#parts.game.countdown?.move;
    if (timeout && this.#current.secondsLeft === 0) {
      this.#moveCards(this.round, play(this.round.session, timeout), 'move');
      return;
    }
    this.#current.keepTime(this.#timeRuns);
    this.#update({});
  }
}
