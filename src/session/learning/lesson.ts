// The flow of a lesson: whose card it is, when she can act, and what comes next. A screen only draws its scenes.
import { at, type Card, KING, rankOf } from '../../cards/card.ts';
import { advance, type ClockState, cardInPlay, clock, deal, holdsLastKing, place } from '../../games/clock.ts';
import { countsOf } from '../../games/counts.ts';
import { CENTRE, type Table } from '../../games/table.ts';
import type { Controller } from '../controller/controller.ts';
import type { Timers } from '../controller/timers.ts';
import type { Setup } from '../round.ts';
import { actOut, type Beat, CARRY, celebrate, countOut, HOME, introduce, strike, way } from './beats.ts';
import { type Help, helpFor } from './grasp.ts';
import { standingOf } from './path.ts';
import { Player } from './player.ts';
import { type Sitting, sittingOf } from './sittings.ts';
import { triesIn, writeTries } from './tries.ts';

export interface Scene extends Beat {
  readonly table: Table;
  readonly card: Card | undefined;
  /** Whose card is in play, or has just gone home. */
  readonly whose: 'hers' | 'companion';
}

export interface LessonParts {
  readonly controller: Controller;
  readonly timers: Timers;
  /** Her lessons so far. */
  readonly sittings: readonly Sitting[];
  /** The parent's choice, if help is not to fade by itself. */
  help(): Help | undefined;
  draw(sittings: readonly Sitting[]): Setup;
  /** Shows and says a scene. The next one waits for the promise. */
  show(scene: Scene): Promise<void> | undefined;
}

/** Milliseconds beyond which she is not thinking, but away. */
const AWAY = 20_000;

export class Lesson {
  readonly #parts: LessonParts;
  readonly #player: Player;
  #sittings: readonly Sitting[];
  /** The rules go from one card in play to the next. This also stops between them, and at the last King. */
  #state: ClockState;
  #turned = 0;
  #whose: Scene['whose'] = 'hers';
  #help: Help = 'always';
  #misses = 0;
  #since = 0;
  #stop = () => {};

  constructor(parts: LessonParts) {
    this.#parts = parts;
    this.#sittings = parts.sittings;
    this.#state = deal(parts.controller.round.session.deal.deck);
    this.#player = new Player(parts.timers, (beat) => {
      if (beat.kind === 'way' && this.#whose === 'hers' && this.#help !== 'always') this.#note(undefined);
      const [table, card] = [clock.table(this.#state), cardInPlay(this.#state)];
      return parts.show({ ...beat, table, card, whose: this.#whose });
    });
  }

  /** Her lessons, with this one as it stands. */
  get sittings(): readonly Sitting[] {
    const now = sittingOf(this.#parts.controller.round);
    const place = this.#sittings.findIndex(({ id }) => id === now.id);
    return place < 0 ? [...this.#sittings, now] : this.#sittings.with(place, now);
  }

  begin(): void {
    const { controller } = this.#parts;
    let { moment } = controller.view;
    this.#stop = controller.subscribe((view) => {
      if (view.moment === moment) return;
      moment = view.moment;
      // A new deal, or another tab's moves.
      if (moment.cause !== 'move') this.#sit();
      else if (moment.over) this.#end();
    });
    this.#sit();
  }

  /** Nothing goes on while the table cannot be seen. */
  watch(watched: boolean): void {
    this.#parts.controller.watch(watched);
    this.#player.pause(!watched);
  }

  leave(): void {
    this.#stop();
    this.#player.pause(true);
  }

  /** She presses an hour, or drops the card on it. No press is dropped while a card of hers is showing. */
  send(hour: number): void {
    if (this.#player.beat?.kind === 'begin') {
      if (hour !== CENTRE) return;
      this.#move();
      this.#turn(this.#state);
      return;
    }
    const rank = this.#herRank;
    if (!rank) return;
    this.#note(hour);
    if (hour === rank) this.#place(rank);
    else if (this.#misses++ === 0) this.#player.play(countOut(rank, this.#help));
    else if (this.#player.beat?.kind !== 'way') this.#player.play([way(rank)]);
  }

  /** She presses the large card, to hear it again. */
  hear(): void {
    const rank = this.#herRank;
    if (rank) this.#player.play(introduce(rank, this.#player.beat?.lit ? 'always' : this.#help));
  }

  /** Picking the card up ends a count of its pips. */
  pickUp(): void {
    if (this.#herRank && this.#player.beat?.number !== undefined) this.#player.skip();
  }

  again(): void {
    if (this.#player.beat?.kind !== 'again') return;
    this.#sittings = this.sittings;
    this.#parts.controller.start(this.#parts.draw(this.#sittings));
  }

  get #herRank(): number | undefined {
    const card = cardInPlay(this.#state);
    return card && this.#whose === 'hers' ? rankOf(card) : undefined;
  }

  #sit(): void {
    const { round, over } = this.#parts.controller.view.moment;
    this.#turned = round.session.cursor + Number(!over && round.notes.lastKing === 'turned');
    this.#state = deal(round.session.deal.deck);
    for (let card = 0; card < this.#turned; card++) this.#state = advance(this.#state);
    this.#whose = 'hers';
    if (over) {
      this.#state = place(this.#state);
      this.#player.play(celebrate([]).slice(-1));
    } else if (this.#turned > 0) this.#offer();
    else this.#player.play([{ kind: 'begin', rank: CENTRE, finger: CENTRE, lit: true }]);
  }

  /** The move that turns the last King ends the game, so it waits until that King has been placed too. */
  #move(): void {
    const { controller } = this.#parts;
    if (!holdsLastKing(this.#state) && holdsLastKing(advance(this.#state)))
      controller.amend({ notes: { lastKing: 'turned' } });
    else controller.play(...controller.moves);
  }

  #turn(from: ClockState): void {
    this.#state = advance(from);
    this.#turned++;
    this.#offer();
  }

  #offer(): void {
    const { notes } = this.#parts.controller.round;
    const rank = rankOf(cardInPlay(this.#state) as Card);
    this.#whose = rank > Number(notes.upTo) ? 'companion' : 'hers';
    if (this.#whose === 'companion') {
      if (this.#turned === 1) this.#player.play(actOut(rank), () => this.#place(rank));
      else this.#player.play([{ kind: 'carry', rank, rest: CARRY / 2 }], () => this.#place(rank));
      return;
    }
    const tried = triesIn(notes).some(({ place }) => place === this.#turned);
    this.#help = tried ? 'always' : (this.#parts.help() ?? helpFor(at(standingOf(this.sittings).grasps, rank - 1)));
    this.#misses = 0;
    this.#since = this.#parts.timers.now();
    this.#player.play(introduce(rank, this.#help));
  }

  /** Stores the first thing that happens with her card. */
  #note(chose: number | undefined): void {
    const { controller } = this.#parts;
    const tries = triesIn(controller.round.notes);
    if (tries.some(({ place }) => place === this.#turned)) return;
    const attempt = { place: this.#turned, rank: this.#herRank ?? KING, chose, guided: this.#help === 'always' };
    controller.amend({ notes: { tries: writeTries([...tries, attempt]) } });
  }

  #place(rank: number): void {
    const { controller, timers } = this.#parts;
    const hers = this.#whose === 'hers';
    const before = this.#state;
    if (hers) {
      const thinking = sittingOf(controller.round).thinking + Math.min(AWAY, timers.now() - this.#since);
      controller.amend({ notes: { thinking: Math.round(thinking) } });
    }
    this.#move();
    this.#state = place(before);
    const finished = hers && countsOf(clock.table(this.#state)).finished.includes(rank);
    const bell = finished && !at(standingOf(this.sittings).grasps, rank - 1).known ? strike(rank) : [];
    const home: Beat = { kind: 'home', rank, rest: hers ? HOME : CARRY / 2 };
    this.#player.play([home, ...bell], holdsLastKing(before) ? undefined : () => this.#turn(before));
  }

  #end(): void {
    const { id } = this.#parts.controller.round;
    const had = standingOf(this.sittings.filter((sitting) => sitting.id !== id)).stickers;
    this.#player.play(celebrate(standingOf(this.sittings).stickers.filter((rank) => !had.includes(rank))));
  }
}
