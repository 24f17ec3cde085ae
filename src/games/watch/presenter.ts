// What Watch says and offers: Clock, and the one choice when the last King comes early.
import { countsOf } from '../../engine/counts.ts';
import { CENTRE, hourName, pileAt } from '../../engine/table.ts';
import { bindHours, bindKey } from '../../presenter/controls.ts';
import { type Action, type Context, readOut, type Words, withHelp } from '../../presenter/scene.ts';
import { type ClockScene, type ClockSelection, type Decision, presentClock } from '../clock/presenter.ts';
import { bestExchange, type Exchange } from './hints.ts';
import { playWatch } from './playout.ts';
import { parseWatchMove } from './rules.ts';

export interface WatchSelection extends ClockSelection {
  /** The pile whose cards are laid out to choose from. */
  readonly opened: number;
}

/** A face-down card that the King can be exchanged for. */
export interface Candidate {
  readonly hour: number;
  /** From 0, for the bottom card. */
  readonly depth: number;
  readonly label: string;
  /** A hint has named it. */
  readonly suggested: boolean;
  press(): void;
}

export interface SecondChance {
  readonly candidates: readonly Candidate[];
  readonly opened: number | undefined;
  open(hour: number): void;
}

export interface WatchScene extends ClockScene {
  readonly secondChance: SecondChance | undefined;
  /** For a loss that the best choice would have avoided, and that no loop sealed. */
  readonly reason: Words | undefined;
}

function decide(context: Context<WatchSelection>, best: Exchange): [Decision, SecondChance] {
  const { controller, view, text, selection, select, say } = context;
  const { table, legal } = view.snapshot;
  const { watch: words } = text;
  const { opened } = selection;
  const hinted = view.hints > 0 && opened === best.hour;
  const advice = words.best(best.hour, best.chance.wins, best.chance.of);
  const faceDownAt = (hour: number) => pileAt(table, hourName(hour)).waiting.length;

  function open(hour: number) {
    if (faceDownAt(hour) === 0) return;
    select({ opened: hour });
    say(`${words.pile(hour, faceDownAt(hour))}.`, words.which, words.marks);
  }

  function close() {
    select({});
    say(words.choose);
  }

  function hint() {
    controller.hint();
    select({ opened: best.hour });
    say(advice);
  }

  function primary(): Action | undefined {
    if (hinted) return { label: words.take, press: () => controller.play(best.move) };
    return opened ? { label: words.otherPile, press: close } : undefined;
  }

  const candidates = legal.flatMap((move): Candidate[] => {
    const place = parseWatchMove(move);
    if (!place) return [];
    const label = words.card(place.hour, place.depth, faceDownAt(place.hour));
    return [{ ...place, label, suggested: hinted && move === best.move, press: () => controller.play(move) }];
  });
  const shown = opened
    ? { title: words.which, detail: hinted ? advice : words.marks }
    : { title: words.title, detail: words.choose };
  const situation = () => [table.inPlay && `${text.cards.card(table.inPlay.face)}.`, readOut(shown, text)];
  const decision: Decision = {
    ...shown,
    primary: primary(),
    hint,
    keys: [
      bindHours(words.openPile, open, CENTRE - 1),
      ...bindKey('escape', words.otherPile, opened !== undefined && close),
    ],
    situation,
    narrate: situation,
  };
  return [decision, { candidates, opened, open }];
}

function reasonForLoss({ view, text }: Context<WatchSelection>): Words | undefined {
  const { won, exchange } = playWatch(view.snapshot.deck);
  const best = won && exchange ? parseWatchMove(exchange) : undefined;
  return best && { title: text.watch.otherCard, detail: text.watch.wouldHaveWon(best.hour) };
}

export function presentWatch(context: Context<WatchSelection>): WatchScene {
  const { view, text } = context;
  const { table, outcome, played } = view.snapshot;
  const exchanged = played.some(parseWatchMove);
  const counts = countsOf(table);
  const ending =
    outcome === 'won'
      ? { title: text.play.won, detail: withHelp(text.watch.wonDetail(exchanged), view, text) }
      : { title: text.play.lost, detail: text.watch.lostDetail(counts.waiting) };
  const best = bestExchange(table);
  const [decision, secondChance] = best ? decide(context, best) : [];
  return {
    ...presentClock(context, { decision, ending, lastKingEnds: exchanged }),
    secondChance,
    reason: outcome === 'lost' ? reasonForLoss(context) : undefined,
  };
}
