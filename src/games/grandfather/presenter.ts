// What Grandfather's Clock says and offers.
import { at, type Card } from '../../cards/card.ts';
import type { Move } from '../../engine/rules.ts';
import type { PileName } from '../../engine/table.ts';
import { bindKey, controlsFor } from '../../presenter/controls.ts';
import {
  type Action,
  type Context,
  type KeyBinding,
  type Scene,
  type Words,
  withHelp,
  withReplay,
} from '../../presenter/scene.ts';
import { type Advice, adviserFor } from './advice.ts';
import { drop, type Effect, type Gesture, pickUp, press } from './gestures.ts';
import { describeTable, narrateGrandfatherMove } from './narration.ts';
import { parseGrandfatherMove } from './rules.ts';
import { columnName, columnsOf } from './solver/columns.ts';
import { PIECES } from './solver/pieces.ts';
import { AT_ONCE, type Solver } from './solver/questions.ts';

export interface GrandfatherSelection {
  readonly gesture: Gesture;
  readonly advice: Advice;
}

/** The card that has been picked up, if any, and what can be done with the cards. */
export interface Pickup extends Partial<Gesture> {
  readonly targets: readonly PileName[];
  /** A tap on an hour, or on a column at one of its cards. */
  press(pile: PileName, card?: Card): void;
  pickUp(card: Card): void;
  drop(card: Card, to: PileName): void;
  putDown(): void;
}

export interface GrandfatherScene extends Scene {
  /** "12 of 40 placed". */
  readonly progress: string;
  /** The title tells of a win or a dead end. */
  readonly ended: boolean;
  readonly pickup: Pickup;
  /** The move that a hint has named. */
  readonly suggested: Move | undefined;
}

export interface Surroundings {
  readonly solver?: Solver;
  /** Told when a column's key is pressed. */
  onColumnKey?(column: PileName): void;
}

function pickupFor(context: Context<GrandfatherSelection>): Pickup {
  const { controller, view, text, selection, select, say } = context;
  const { snapshot } = view;
  const { gesture, advice } = selection;
  const words = text.grandfather;

  function follow(effect: Effect | undefined) {
    if (effect && 'moves' in effect) return controller.play(...effect.moves);
    select({ advice, gesture: effect });
    if (effect) say(effect.words);
    else if (gesture?.held) say(text.play.putDown);
  }

  return {
    targets: [],
    ...gesture,
    press(pile, card) {
      if (snapshot.finishing) controller.skip();
      else follow(press(snapshot, gesture ?? {}, pile, card, words));
    },
    pickUp: (card) => follow(pickUp(snapshot, card, words)),
    drop: (card, to) => follow(drop(snapshot, card, to, words)),
    putDown: () => follow(undefined),
  };
}

function endingOf({ view, text }: Context, left: number): Words | undefined {
  const { outcome, deadEnd, over, played, round } = view.snapshot;
  const words = text.grandfather;
  if (outcome === 'won')
    return { title: words.won, detail: withHelp(words.wonDetail(round.session.moves.length), view, text) };
  if (!deadEnd && outcome !== 'lost') return undefined;
  if (played.length === 0) return { title: words.stuck, detail: words.neverWinnable };
  return { title: over ? text.play.gaveUp : words.stuck, detail: words.stuckDetail(left) };
}

export function presentGrandfather(
  context: Context<GrandfatherSelection>,
  { solver = AT_ONCE, onColumnKey }: Surroundings = {},
): GrandfatherScene {
  const { view, text, selection, select } = context;
  const { table, before, outcome, finishing, deadEnd, played } = view.snapshot;
  const { grandfather: words, shell, play } = text;
  const { gesture, advice } = selection;
  const pickup = pickupFor(context);
  const adviser = adviserFor(context, solver);
  const columns = columnsOf(table);
  const left = columns.flat().length;
  const progress = words.progress(PIECES - left, PIECES);
  const ending = endingOf(context, left);
  const playable = outcome === 'playing' && !finishing;
  const lostAsDealt = played[0] === view.snapshot.round.session.game.resign;
  const canGoBack = played.length > 0 && !lostAsDealt && (deadEnd || outcome === 'lost' || advice?.canGoBack);

  /** The solver's answer takes the place of whatever had been picked up. */
  const consulting = (question: () => void) => () => {
    pickup.putDown();
    question();
  };
  const hint = playable ? consulting(adviser.hint) : undefined;
  const check = playable ? consulting(adviser.check) : undefined;
  const goBack = canGoBack ? consulting(adviser.goBack) : undefined;
  const dismiss = consulting(() => {
    solver.stop();
    select({});
  });

  function primary(): Action | undefined {
    if (advice?.searching) return { label: words.stop, press: dismiss };
    if (goBack) return { label: shell.goBack, press: goBack };
    if (!advice?.hint) return check && { label: words.check, press: check };
    const { card, to } = parseGrandfatherMove(advice.hint);
    return { label: shell.playHint, press: () => pickup.drop(card, to) };
  }

  const columnKeys: KeyBinding = {
    keys: columns.map((_, place) => String(place + 1)),
    shown: [`1–${columns.length}`],
    label: words.keys.column,
    press(key) {
      const place = Number(key) - 1;
      onColumnKey?.(columnName(place));
      pickup.press(columnName(place), at(columns, place).at(-1));
    },
  };

  function shown(): Words {
    if (finishing) return { title: progress, detail: words.finishing };
    const { title, detail } = ending ? withReplay(ending, view, text) : { title: progress, detail: words.aim };
    return { title, detail: gesture?.words ?? advice?.words ?? detail };
  }

  function narrateUndo(): string[] {
    if (advice) return [advice.words];
    // Undoing a finish brings back too many cards to name.
    const many = columnsOf(before).flat().length === 0;
    return [play.undone, many ? `${progress}.` : narrateGrandfatherMove(before, table, text)];
  }

  return {
    ...shown(),
    ...controlsFor(context, {
      primary: primary(),
      aside: hint && { label: shell.hint, kind: 'hint', harmless: true, press: hint },
      goBack,
      keys: [
        ...(playable ? [columnKeys] : []),
        ...bindKey('escape', gesture?.held ? play.keys.putDown : shell.close, (gesture || advice) && dismiss),
        ...bindKey('h', shell.hint, hint),
        ...bindKey('c', words.keys.check, check),
        ...bindKey('b', words.keys.back, goBack),
      ],
    }),
    hint,
    situation: () => [`${progress}.`, words.aim],
    narrate: () => [narrateGrandfatherMove(before, table, text)],
    narrateUndo,
    describe: () => describeTable(table, text),
    progress,
    ended: ending !== undefined,
    pickup,
    suggested: advice?.hint,
  };
}
