// Leads a child through one lesson: when the child can act, and what comes next. A screen only draws its scenes.
import { at, type Card, hoursOf, KING, rankOf } from '../../cards/card.ts';
import type { Controller } from '../../engine/controller/controller.ts';
import type { Timers } from '../../engine/controller/timers.ts';
import { countsOf } from '../../engine/counts.ts';
import { outcomeOf } from '../../engine/session.ts';
import { CENTRE, type Table } from '../../engine/table.ts';
import { advance, type ClockState, cardInPlay, clock, holdsLastKing, place } from '../../games/clock/rules.ts';
import type { Choices } from './family.ts';
import { formatTries, type Lesson, lessonOf, type Try } from './lessons.ts';
import { type Help, helpFor, type Progress, progressOf } from './mastery.ts';
import { celebrate, countPips, DONE, GOING_HOME, introduce, type Step, StepPlayer, showWay, strike } from './steps.ts';

export interface Scene extends Step {
  readonly table: Table;
  readonly card: Card | undefined;
  /** With this lesson as far as it has gone. */
  readonly progress: Progress;
}

export interface TutorParts {
  readonly controller: Controller;
  readonly timers: Timers;
  /** The child's lessons so far, which may include this one. */
  readonly lessons: readonly Lesson[];
  readonly help: Choices['help'];
  /** Shows and says a scene. The next one waits for the promise. */
  show(scene: Scene): Promise<void> | undefined;
}

/** Milliseconds with one card beyond which the child is not thinking, but away. */
const LONGEST_THOUGHT = 20_000;
/** The same for all that happens between two cards, with counting and bells. */
const LONGEST_TURN = 40_000;

export class Tutor {
  readonly #parts: TutorParts;
  readonly #player: StepPlayer;
  /** The rules go from one card in play to the next. This also stops between them, and at the last King. */
  #state: ClockState;
  #turned = 0;
  #help: Help = 'always';
  #misses = 0;
  #offeredAt = 0;
  #placedAt = 0;
  #unsubscribe = () => {};

  constructor(parts: TutorParts) {
    this.#parts = parts;
    this.#state = this.#deal();
    this.#player = new StepPlayer(parts.timers, (step) => {
      if (step.kind === 'way' && this.#help !== 'always') this.#record(undefined);
      const [table, card] = [clock.table(this.#state), cardInPlay(this.#state)];
      return parts.show({ ...step, table, card, progress: this.#progress });
    });
  }

  /** This lesson, as far as it has gone. */
  get lesson(): Lesson {
    const { id, startedAt, notes, session } = this.#parts.controller.round;
    return lessonOf({ id, startedAt, notes, deal: session.deal.name, outcome: outcomeOf(session) });
  }

  /** The child's lessons, with this one. */
  get lessons(): readonly Lesson[] {
    const { lesson } = this;
    const { lessons } = this.#parts;
    const index = lessons.findIndex(({ id }) => id === lesson.id);
    return index < 0 ? [...lessons, lesson] : lessons.with(index, lesson);
  }

  begin(): void {
    const { controller } = this.#parts;
    let { snapshot } = controller.view;
    this.#unsubscribe = controller.subscribe((view) => {
      if (view.snapshot === snapshot) return;
      snapshot = view.snapshot;
      // Any cause but a move means that another tab has played.
      if (snapshot.cause !== 'move') this.#resume();
      else if (snapshot.over) this.#end();
    });
    this.#resume();
  }

  /** Nothing goes on while the table cannot be seen. */
  watch(watched: boolean): void {
    this.#parts.controller.watch(watched);
    this.#player.pause(!watched);
  }

  leave(): void {
    this.#unsubscribe();
    this.#player.pause(true);
  }

  /** The child presses an hour, or drops the card on it. No press is dropped while a card is showing. */
  send(hour: number): void {
    if (this.#player.step?.kind === 'begin') {
      if (hour !== CENTRE) return;
      this.#placedAt = this.#parts.timers.now();
      this.#move();
      this.#turn(this.#state);
      return;
    }
    const rank = this.#rankInPlay;
    if (!rank) return;
    this.#record(hour);
    if (hour === rank) this.#place(rank);
    else if (this.#misses++ === 0) this.#player.play(countPips(rank, this.#help));
    else if (this.#player.step?.kind !== 'way') this.#player.play([showWay(rank)]);
  }

  /** The child presses the large card, to hear it again. */
  repeat(): void {
    const rank = this.#rankInPlay;
    if (rank) this.#player.play(introduce(rank, this.#player.step?.lit ? 'always' : this.#help));
  }

  /** Picking the card up ends a count of its pips. */
  pickUp(): void {
    if (this.#player.step?.number !== undefined && this.#rankInPlay) this.#player.skip();
  }

  get #progress(): Progress {
    return progressOf(this.lessons);
  }

  get #rankInPlay(): number | undefined {
    const card = cardInPlay(this.#state);
    return card && rankOf(card);
  }

  #deal(): ClockState {
    return clock.start(this.#parts.controller.round.session.deal.deck, {});
  }

  #resume(): void {
    const { round, over } = this.#parts.controller.view.snapshot;
    const holdsKing = !over && round.notes.lastKing === 'turned';
    this.#turned = round.session.cursor + (holdsKing ? 1 : 0);
    this.#placedAt = this.#parts.timers.now();
    this.#state = this.#deal();
    for (let card = 0; card < this.#turned; card++) this.#state = advance(this.#state);
    if (over) {
      this.#state = place(this.#state);
      this.#player.play([DONE]);
    } else if (this.#turned > 0) this.#offer();
    else this.#player.play([{ kind: 'begin', rank: CENTRE, finger: CENTRE, lit: true }]);
  }

  /** The move that turns the last King ends the game, so it waits until that King has been placed too. */
  #move(): void {
    const { controller } = this.#parts;
    const turnsLastKing = !holdsLastKing(this.#state) && holdsLastKing(advance(this.#state));
    if (turnsLastKing) controller.amend({ notes: { lastKing: 'turned' } });
    else controller.play(...controller.moves);
  }

  #turn(from: ClockState): void {
    this.#state = advance(from);
    this.#turned++;
    this.#offer();
  }

  #offer(): void {
    const { help, timers } = this.#parts;
    const rank = this.#rankInPlay ?? KING;
    // A reload must not give a second first try.
    if (this.#currentTry) this.#help = 'always';
    else this.#help = help === 'fading' ? helpFor(at(this.#progress.ranks, rank - 1)) : help;
    this.#misses = 0;
    this.#offeredAt = timers.now();
    this.#player.play(introduce(rank, this.#help));
  }

  get #currentTry(): Try | undefined {
    return this.lesson.tries.find((attempt) => attempt.place === this.#turned);
  }

  /** Stores the first thing that happens with the card, and every wrong press after it. No hour means a wait. */
  #record(hour: number | undefined): void {
    const rank = this.#rankInPlay ?? KING;
    const before = this.#currentTry;
    let attempt: Try;
    if (!before) attempt = { place: this.#turned, rank, chose: hour, shown: this.#help === 'always', laterMisses: [] };
    else if (hour !== undefined && hour !== rank) attempt = { ...before, laterMisses: [...before.laterMisses, hour] };
    else return;
    const others = this.lesson.tries.filter((other) => other.place !== this.#turned);
    this.#parts.controller.amend({ notes: { tries: formatTries([...others, attempt]) } });
  }

  #place(rank: number): void {
    const before = this.#state;
    const isLast = holdsLastKing(before);
    this.#recordTime();
    // The clock's growth is stored with the ending, so that nothing imported later can take it back.
    if (isLast && this.lesson.hours) this.#parts.controller.amend({ notes: { hours: this.#progress.hours } });
    this.#move();
    this.#state = place(before);
    const finishesHour = countsOf(clock.table(this.#state)).finished.includes(rank);
    const bell = finishesHour && !at(this.#progress.ranks, rank - 1).known ? strike(rank) : [];
    const home: Step = { kind: 'home', rank, duration: GOING_HOME };
    this.#player.play([home, ...bell], isLast ? undefined : () => this.#turn(before));
  }

  #recordTime(): void {
    const { controller, timers } = this.#parts;
    const { thinking, played } = this.lesson;
    const now = timers.now();
    controller.amend({
      notes: {
        thinking: Math.round(thinking + Math.min(LONGEST_THOUGHT, now - this.#offeredAt)),
        played: Math.round(played + Math.min(LONGEST_TURN, now - this.#placedAt)),
        playedAt: Math.round(timers.date()),
      },
    });
    this.#placedAt = now;
  }

  #end(): void {
    const { id, hours = 0 } = this.lesson;
    const had = progressOf(this.lessons.filter((lesson) => lesson.id !== id)).stickers;
    const won = this.#progress.stickers.filter((rank) => !had.includes(rank));
    this.#player.play(celebrate(won, hours > hoursOf(this.#state.deck) ? hours : undefined));
  }
}
