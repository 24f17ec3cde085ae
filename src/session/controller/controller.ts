// One round, from its deal to its result. Front ends only send it intents, and draw its view.
import type { Move } from '../../games/game.ts';
import { withDatePlayed } from '../daily.ts';
import { makeRecord } from '../record.ts';
import type { Round, Setup } from '../round.ts';
import { legalMoves, outcomeOf, play, positionOf, type Session, seek } from '../session.ts';
import { isDeadEnd, type Moment, momentOf } from './moment.ts';
import { drawSetup, findRound, isUnderWay, newRound, type Parts, type Request } from './opening.ts';
import { Pacer } from './pacer.ts';
import { Stopwatch } from './stopwatch.ts';
import type { Autoplay, View } from './view.ts';
import { atSameMove, givenUp, type Saved, type Write } from './writing.ts';

export type { View };

/** Milliseconds for which endless play leaves an ending on the table. */
const REST = 8000;

export class Controller {
  readonly #parts: Parts;
  readonly #listeners = new Set<(view: View) => void>();
  #view: View;
  /** Ahead of the view while an ending is being stored, or the last moves are being shown. */
  #round: Round;
  #decided = false;
  readonly #stopwatch: Stopwatch;
  readonly #pacer: Pacer;
  #watched = true;
  /** Rises with each change of the round, so that an answer to an older question is dropped. */
  #change = 0;
  #saving: Promise<unknown> = Promise.resolve();
  #unfollow = () => {};

  static async open(parts: Parts, request: Request = {}): Promise<Controller> {
    return new Controller(parts, await findRound(parts, request));
  }

  private constructor(parts: Parts, found: Awaited<ReturnType<typeof findRound>>) {
    this.#parts = parts;
    this.#stopwatch = new Stopwatch(parts.timers);
    this.#pacer = new Pacer(parts.timers);
    this.#round = found.round;
    const idle = {
      paused: false,
      autoplay: 'off',
      hints: 0,
      helped: false,
      notes: {},
      secondsLeft: undefined,
    } as const;
    this.#view = { ...idle, moment: momentOf(found.round, 'deal'), left: found.left };
    this.#sit(found, found.fresh);
  }

  get view(): View {
    return this.#view;
  }

  /** The round with its time up to this instant. Draw from `view`. */
  get round(): Round {
    return { ...this.#round, elapsed: this.#stopwatch.elapsed };
  }

  /** Whether the countdown has started, even if it is paused. It allows no undo. */
  get racing(): boolean {
    return this.#limit > 0 && this.#isTimed;
  }

  get canUndo(): boolean {
    return this.#mayStep && this.#round.session.cursor > 0;
  }

  get canRedo(): boolean {
    return this.#mayStep && this.#round.session.cursor < this.#round.session.moves.length;
  }

  /** The moves that are hers to make. */
  get moves(): readonly Move[] {
    const { countdown, resign } = this.#parts.game;
    return legalMoves(this.#round.session).filter((move) => move !== countdown?.move && move !== resign);
  }

  subscribe(listener: (view: View) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Settles when the view shows all that has been done, but for moves that wait on a timer. */
  async settled(): Promise<void> {
    const awaited = this.#saving;
    await awaited;
    if (awaited !== this.#saving) await this.settled();
  }

  /** Plays moves as one step. Those offered by a moment that has since passed are ignored. */
  play(...moves: readonly Move[]): void {
    const { game } = this.#parts;
    if (this.#view.paused || !this.moves.includes(moves[0] ?? '')) return;
    // A busy page may run its timer late, and a card must not slip in first.
    if (this.racing && this.#secondsLeft === 0) {
      this.#tick();
      return;
    }
    const own = moves.reduce(play, this.#round.session);
    const rest = outcomeOf(own) === 'playing' ? (game.formality?.(positionOf(own)) ?? []) : [];
    this.#commit(rest.reduce(play, own), 'move', own);
  }

  /** Shows at once the end of the moves that are playing themselves. */
  skip(): void {
    if (this.#view.moment.finishing) this.#showOnward(this.#round.session);
  }

  undo(): void {
    this.seek(this.#stops.findLast((stop) => stop < this.#round.session.cursor));
  }

  redo(): void {
    this.seek(this.#stops.find((stop) => stop > this.#round.session.cursor));
  }

  seek(cursor: number | undefined): void {
    const { session, stuck } = this.#round;
    if (cursor === undefined || cursor === session.cursor || !this.#mayStep) return;
    const telling = session.moves.slice(cursor, session.cursor).filter((move) => this.#parts.game.undoHelps?.(move));
    if (cursor < session.cursor && (stuck || telling.length > 0) && !this.#decided) this.#helped('takenBack');
    this.#commit(seek(session, cursor), cursor < session.cursor ? 'undo' : 'move');
  }

  /** Turns a dead end into a loss. */
  giveUp(): void {
    const { session, stuck } = this.#round;
    if (!stuck || session.cursor === 0) return;
    const ended = givenUp(session, this.#parts.game.resign);
    this.#commit(ended, 'move', ended, true);
  }

  /** Notes that she has been given a hint. The front end words it, by `view.hints`. */
  hint(): void {
    if (!this.#decided) this.#helped('hints');
    this.#save();
    this.#update({ hints: this.#view.hints + 1 });
  }

  /** Stores something about the round, without a move. */
  amend({ notes, ...rest }: Partial<Pick<Round, 'notes' | 'helped'>>): void {
    this.#round = { ...this.#round, ...rest, notes: { ...this.#round.notes, ...notes } };
    this.#keepTime();
    this.#save();
    this.#update({});
  }

  autoplay(autoplay: Autoplay): void {
    this.#update({ autoplay });
    this.#carryOn();
  }

  pause(paused: boolean): void {
    this.#view = { ...this.#view, paused };
    this.#rest();
    this.#carryOn();
  }

  /** Whether the table can be seen. Time and autoplay wait while it cannot, and a race stays paused afterwards. */
  watch(watched: boolean): void {
    if (watched === this.#watched) return;
    this.#watched = watched;
    this.pause(this.#view.paused || this.racing);
    if (watched) this.#parts.saves.catchUp();
  }

  start(setup: Setup): void {
    this.#turnTo({ round: newRound(this.#parts, setup), decided: false }, true);
  }

  newDeal(): void {
    const change = ++this.#change;
    const setup = drawSetup(this.#parts, this.#round);
    if (setup instanceof Promise) this.#saving = setup.then((found) => change === this.#change && this.start(found));
    else this.start(setup);
  }

  replay(): void {
    const { session, origin } = this.#round;
    // Until a card is moved, it is still the first play.
    if (session.moves.length > 0)
      this.start({ deal: session.deal, options: session.options, origin: origin === 'arranged' ? origin : 'replay' });
  }

  /** Returns to the game that she turned away from, as it now stands. */
  back(): void {
    const { left } = this.#view;
    if (!left) return;
    const change = ++this.#change;
    const request = {
      setup: { deal: left.session.deal, origin: left.origin, options: left.session.options },
      id: left.id,
    };
    this.#saving = findRound(this.#parts, request).then(
      (found) => change === this.#change && this.#turnTo(found, found.fresh),
    );
  }

  /** Gets up from the table. */
  leave(): void {
    this.#change++;
    this.#listeners.clear();
    this.pause(true);
    this.#pacer.stop();
    this.#unfollow();
  }

  get #limit(): number {
    return this.#parts.game.countdown?.seconds(this.#round.session.options) ?? 0;
  }

  get #secondsLeft(): number | undefined {
    return this.#limit > 0 ? Math.max(0, Math.ceil(this.#limit - this.#stopwatch.elapsed / 1000)) : undefined;
  }

  get #isTimed(): boolean {
    const { session, notes } = this.#round;
    return session.cursor > 0 && outcomeOf(session) === 'playing' && !this.#parts.game.countdown?.waits?.(notes);
  }

  get #mayStep(): boolean {
    return this.#limit === 0 && !this.#view.paused;
  }

  get #stops(): readonly number[] {
    const { deal, moves } = this.#round.session;
    return this.#parts.game.stops?.(deal.deck, moves) ?? [...Array(moves.length + 1).keys()];
  }

  #helped(how: 'hints' | 'takenBack'): void {
    const { notes } = this.#round;
    this.#round = { ...this.#round, helped: true, notes: { ...notes, [how]: Number(notes[how] ?? 0) + 1 } };
  }

  #turnTo(saved: Saved, fresh: boolean): void {
    const leaving = { round: this.round, decided: this.#decided };
    if (this.#stopwatch.running) this.#parts.saves.save({ record: makeRecord(leaving.round) });
    const left = isUnderWay(leaving) ? leaving.round : this.#view.left;
    this.#view = { ...this.#view, left: left?.id === saved.round.id ? undefined : left };
    this.#sit(saved, fresh);
  }

  #sit(saved: Saved, fresh: boolean): void {
    this.#view = { ...this.#view, paused: false };
    this.#follow(saved);
    if (fresh) this.#save();
    else if (isUnderWay(saved)) this.#save({ claim: 'reopened' });
    this.#resume(saved.round.session.cursor > 0 ? 'resume' : 'deal');
  }

  #follow({ round, decided }: Saved): void {
    this.#stopwatch.stop(round.elapsed);
    this.#round = { ...round, stuck: isDeadEnd(this.#parts.game, round, decided) };
    this.#decided = decided;
    this.#unfollow();
    this.#unfollow = this.#parts.saves.follow(makeRecord(round), {
      takeUp: (saved) => this.#takeUp(saved),
      spend: (elapsed) => {
        this.#stopwatch.stop(Math.max(elapsed, this.#stopwatch.elapsed));
        this.#keepTime();
        this.#update({});
      },
    });
  }

  #resume(cause: 'deal' | 'resume'): void {
    this.#change++;
    // A player who has been away chooses when the race goes on.
    if (this.racing) this.#view = { ...this.#view, paused: true };
    this.#keepTime();
    this.#show(momentOf(this.#round, cause));
  }

  /** Another tab has played on, or an import has brought a later copy. */
  #takeUp(saved: Saved): void {
    if (atSameMove(makeRecord(saved.round), makeRecord(this.#round)) && saved.decided === this.#decided) {
      const { helped, notes } = saved.round;
      this.#round = { ...this.#round, helped, notes };
      this.#update({});
      return;
    }
    this.#follow(saved);
    this.#view = { ...this.#view, paused: this.#view.paused && this.#limit === 0 };
    this.#resume('resume');
  }

  /** `own` is how far her own moves went. What lies beyond is stored with them, and then shown a card at a time. */
  #commit(session: Session, cause: 'move' | 'undo', own = session, givingUp = false): void {
    const { game } = this.#parts;
    // A result stands, so playing it differently is another round.
    if (this.#decided && session.moves !== this.#round.session.moves) {
      const replay = newRound(this.#parts, { ...session, origin: 'replay' });
      this.#follow({ round: { ...replay, helped: true }, decided: false });
    }
    const { mode, notes } = this.#round;
    const dated = mode === 'play' && !this.#decided ? withDatePlayed(notes, this.#parts.timers.date()) : notes;
    const round = { ...this.#round, session, notes: dated };
    this.#round = { ...round, stuck: isDeadEnd(game, round, this.#decided || givingUp) };
    this.#keepTime();
    this.#change++;
    const claim = this.#decided ? undefined : 'moved';
    const ends = claim && session.cursor > 0 && outcomeOf(session) !== 'playing' && !this.#round.stuck;
    this.#decided ||= Boolean(ends);
    const saving = this.#save({ claim, resign: game.resign, result: ends ? makeRecord(this.#round) : undefined });
    if (ends) this.#saving = saving;
    if (own !== session || ends) this.#showOnward(own, cause);
    else this.#show(momentOf(this.#round, cause, this.#view.moment.table));
  }

  #showOnward(from: Session, cause: Moment['cause'] = 'move'): void {
    const change = ++this.#change;
    const before = () => this.#view.moment.table;
    const showStep = (session: Session) =>
      this.#update({ hints: 0, moment: momentOf({ ...this.#round, session }, cause, before(), true) });
    this.#pacer.finish(from, this.#round.session, this.#parts.pace(before()), showStep, () => {
      // An ending is shown only once it is stored, so a result that was seen cannot be lost.
      this.#saving = this.#saving.then(
        () => change === this.#change && this.#show(momentOf(this.#round, cause, before())),
      );
    });
  }

  #show(moment: Moment): void {
    const { autoplay } = this.#view;
    const goesOn =
      moment.cause === 'move' && moment.outcome === 'playing' && (autoplay === 'all' || this.moves.length < 2);
    this.#update({ moment, hints: 0, autoplay: goesOn || autoplay === 'endless' ? autoplay : 'off' });
    this.#carryOn();
  }

  #update(change: Partial<View>): void {
    const { helped, notes } = this.#round;
    this.#view = { ...this.#view, helped, notes, secondsLeft: this.#secondsLeft, ...change };
    for (const listener of this.#listeners) listener(this.#view);
  }

  #carryOn(): void {
    const { moment, autoplay, paused } = this.#view;
    if (moment.round.session !== this.#round.session) return;
    this.#pacer.stop();
    if (autoplay === 'off' || paused || !this.#watched) return;
    if (moment.over && autoplay === 'endless') this.#pacer.after(REST, () => this.newDeal());
    else
      this.#pacer.after(this.#parts.pace(moment.table).move, () => {
        const move = moment.outcome === 'playing' ? this.#parts.game.bestMove(moment) : undefined;
        if (move) this.play(move);
        else this.autoplay('off');
      });
  }

  #save(write: Omit<Write, 'record'> = {}): Promise<void> {
    const { round } = this;
    // Each second of a race is stored as spent before it runs, so a page that is killed gains nothing.
    const ahead = this.racing && this.#stopwatch.running;
    const elapsed = ahead ? (Math.floor(round.elapsed / 1000) + 1) * 1000 : round.elapsed;
    return this.#parts.saves.save({ ...write, record: makeRecord({ ...round, elapsed }) });
  }

  /** Time runs only while a game is under way and being watched. */
  #keepTime(): void {
    if (this.#isTimed && this.#watched && !this.#view.paused)
      this.#stopwatch.run(this.racing ? () => this.#tick() : undefined);
    else this.#stopwatch.stop();
    this.#round = this.round;
  }

  #tick(): void {
    const move = this.#parts.game.countdown?.move;
    if (move && this.#secondsLeft === 0) this.#commit(play(this.#round.session, move), 'move');
    else this.#rest();
  }

  /** Brings the time, the store and the view up to date with a pause, or with a second that has passed. */
  #rest(): void {
    const ran = this.#stopwatch.running;
    this.#keepTime();
    if (ran || (this.racing && this.#stopwatch.running)) this.#save();
    this.#update({});
  }
}
