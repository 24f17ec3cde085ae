// The round on the table, kept in step with its timer and with the store.
import { mergeWrite } from '../merge.ts';
import { makeRecord, type RoundRecord, roundOf } from '../record.ts';
import { hasEnded, type Round } from '../round.ts';
import type { Parts } from './opening.ts';
import { isRacing, RoundTimer } from './round-timer.ts';

interface Listener {
  /** A second of a countdown has passed. */
  onSecond(): void;
  /** The store had more of the round than this tab: other `cards`, or only other `details` such as help or time. */
  onStored(change: 'cards' | 'details'): void;
}

const detailsOf = ({ origin, helped, notes }: RoundRecord) => JSON.stringify([origin, helped, notes]);

export class CurrentRound {
  readonly #parts: Parts;
  readonly #listener: Listener;
  readonly #timer: RoundTimer;
  #round: Round;
  #unfollow = () => {};

  constructor(parts: Parts, round: Round, listener: Listener) {
    this.#parts = parts;
    this.#listener = listener;
    this.#timer = new RoundTimer(parts.timers, listener.onSecond);
    this.#round = round;
  }

  /** With its time up to this instant. */
  get round(): Round {
    return { ...this.#round, elapsed: this.#timer.elapsed };
  }

  get secondsLeft(): number | undefined {
    return this.#timer.secondsLeft(this.#round);
  }

  /** Puts a round on the table, with its time stopped. One that was abandoned is in progress again. */
  open(round: Round): void {
    this.#round = { ...round, status: hasEnded(round) ? round.status : 'playing' };
    this.#timer.stop(round.elapsed);
    this.#unfollow();
    this.#unfollow = this.#parts.saves.follow(makeRecord(round), (stored) => this.#hear(stored));
    this.change(this.#round, false);
  }

  /** Stores a change that the player made, which also makes this the round last on the table. */
  change(round: Round, timeRuns: boolean): Promise<void> {
    this.#round = { ...round, shownAt: this.#parts.saves.nextShownAt() };
    this.#timer.follow(this.#round, timeRuns);
    return this.#save();
  }

  /** Runs or stops the time, and stores what has been spent. */
  keepTime(timeRuns: boolean): void {
    const ran = this.#timer.running;
    this.#timer.follow(this.#round, timeRuns);
    const racing = isRacing(this.#round);
    if (!ran && !(racing && this.#timer.running)) return;
    // Time spent in a race is a change like a move, so that no copy with more time left can be preferred to this one.
    if (racing) this.#round = { ...this.#round, revision: this.#round.revision + 1 };
    this.#save();
  }

  close(): void {
    this.keepTime(false);
    this.#unfollow();
  }

  #save(): Promise<void> {
    return this.#parts.saves.save(makeRecord({ ...this.#round, elapsed: this.#timer.elapsedToStore(this.#round) }));
  }

  #hear(stored: RoundRecord): void {
    const own = makeRecord(this.round);
    const merged = mergeWrite(own, [stored]);
    const sameCards = merged.moves === own.moves && merged.cursor === own.cursor && hasEnded(merged) === hasEnded(own);
    if (sameCards && merged.revision === own.revision && detailsOf(merged) === detailsOf(own)) return;

    const { game } = this.#parts;
    const round = roundOf(merged, { [game.id]: game });
    const ran = this.#timer.running;
    this.#round = sameCards ? { ...round, session: this.#round.session } : round;
    if (merged.revision > own.revision || !sameCards) this.#timer.stop(Math.max(own.elapsed, merged.elapsed));
    if (sameCards) this.#timer.follow(this.#round, ran);
    this.#listener.onStored(sameCards ? 'details' : 'cards');
  }
}
