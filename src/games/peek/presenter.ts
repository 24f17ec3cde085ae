// What Peek says and offers: exchanges and hints until the clock is started, and then Clock.
import type { Card } from '../../cards/card.ts';
import { countsOf } from '../../engine/counts.ts';
import { hourName, pileAt } from '../../engine/table.ts';
import { bindKey } from '../../presenter/controls.ts';
import { type Action, type Context, readOut, type Words, withHelp } from '../../presenter/scene.ts';
import type { Loop } from '../clock/loops.ts';
import { type ClockScene, type ClockSelection, type Decision, presentClock } from '../clock/presenter.ts';
import { TURN } from '../clock/rules.ts';
import { bestPeekMove, goldOn, loopsOnTable, parOf } from './hints.ts';
import { makePeekMove, parsePeekMove } from './rules.ts';

export interface PeekSelection extends ClockSelection {
  /** The King that has been picked up. */
  readonly king: Card;
  /** A bottom card was pressed before any King. */
  readonly needsKing: true;
}

/** The table before the clock starts. */
export interface Arranging {
  readonly chosen: Card | undefined;
  /** A King and the hours to draw attention to. */
  readonly suggested: { readonly king?: Card; readonly hours: readonly number[] };
  /** The loop that a hint or the lesson shows. */
  readonly loop: Loop | undefined;
  /** Picks a King up, or with none puts it back. */
  choose(king: Card | undefined): void;
  exchange(king: Card | undefined, hour: number): void;
  start(): void;
}

export interface PeekScene extends ClockScene {
  /** "2 exchanges · par 2". */
  readonly score: string;
  readonly arranging: Arranging | undefined;
}

/** The steps of help. Each shows all that the one before did. */
const [NO_HELP, LOOP, BEST_MOVE] = [0, 1, 2];

function decide(context: Context<PeekSelection>, score: string, lesson: boolean): [Decision, Arranging] {
  const { controller, view, text, selection, select, say } = context;
  const { table, before, played } = view.snapshot;
  const { peek: words, play, shell } = text;
  const loops = loopsOnTable(table);
  const best = parsePeekMove(bestPeekMove(table) ?? '');
  const step = Math.min(view.hints + (lesson ? LOOP : NO_HELP), BEST_MOVE);
  const hinted = step === BEST_MOVE ? best : undefined;

  function advice(at: number): Words {
    if (!best) return { title: played.length === 0 ? words.asItLies : words.loopsTitle(0), detail: words.solved };
    if (at === NO_HELP) return { title: words.title, detail: words.aim };
    if (at === BEST_MOVE) return { title: words.bestTitle, detail: words.best(best.king, best.hour) };
    if (lesson) return { title: words.lessonTitle, detail: words.lesson };
    return { title: words.loopsTitle(loops.length), detail: words.loops(loops.slice(0, 1)) };
  }

  function detail(): string {
    if (selection.king) return words.chosen(selection.king);
    return selection.needsKing ? words.chooseKing : advice(step).detail;
  }

  function hint() {
    select({});
    controller.hint();
    say(readOut(advice(Math.min(step + 1, BEST_MOVE)), text));
  }

  function choose(king: Card | undefined) {
    select({ king });
    if (king) say(words.chosen(king));
    else if (selection.king) say(play.putDown);
  }

  function exchange(king: Card | undefined, hour: number) {
    if (!king) {
      select({ needsKing: true });
      return say(words.chooseKing);
    }
    // The lesson shows the answer, so it must not count as a puzzle solved at par.
    if (lesson) controller.amend({ helped: true });
    controller.play(makePeekMove(king, hour));
  }

  const start = () => controller.play(TURN);

  function primary(): Action | undefined {
    if (hinted) return { label: shell.playHint, press: () => exchange(hinted.king, hinted.hour) };
    // The lesson asks for an exchange, and offers nothing else to press until it is made.
    return lesson && best ? undefined : { label: words.start, press: start };
  }

  function lastExchange(): string | undefined {
    const last = parsePeekMove(played.at(-1) ?? '');
    const card = last && pileAt(before, hourName(last.hour)).waiting[0]?.face;
    return last && card && words.exchanged(last.king, last.hour, card);
  }

  const gold = () => best && words.gold(goldOn(table).length);
  const adviceNow = () => readOut(advice(step), text);
  const putDown = (selection.king || selection.needsKing) && (() => choose(undefined));
  const decision: Decision = {
    title: advice(step).title,
    detail: detail(),
    primary: primary(),
    hint: best && hint,
    keys: bindKey('escape', play.keys.putDown, putDown),
    situation: () => [`${score}.`, gold(), adviceNow()],
    // The aim need not be repeated after every exchange.
    narrate: () => [lastExchange(), `${score}.`, gold(), (!best || lesson) && adviceNow()],
  };
  const suggested = hinted ? { king: hinted.king, hours: [hinted.hour] } : { hours: lesson ? loops.flat() : [] };
  const loop = step >= LOOP ? loops[0] : undefined;
  return [decision, { chosen: selection.king, suggested, loop, choose, exchange, start }];
}

/** A `lesson` is the player's first puzzle, which shows its loop unasked. */
export function presentPeek(context: Context<PeekSelection>, lesson = false): PeekScene {
  const { view, text } = context;
  const { deck, table, outcome, played } = view.snapshot;
  const { peek: words } = text;
  const exchanges = played.filter(parsePeekMove).length;
  const par = parOf(deck);
  const score = words.score(exchanges, par);
  const ending =
    outcome === 'won'
      ? { title: words.won(exchanges, par), detail: withHelp(words.wonDetail(exchanges, par), view, text) }
      : { title: words.lost, detail: words.lostDetail(countsOf(table).waiting) };
  const [decision, arranging] = played.includes(TURN) ? [] : decide(context, score, lesson);
  return { ...presentClock(context, { decision, ending }), score, arranging };
}
