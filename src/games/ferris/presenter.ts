// What Ferris Wheel says and offers: the story of the first ride, the race, and the riddle after a win.
import { at } from '../../cards/card.ts';
import { CENTRE } from '../../engine/table.ts';
import { bindHours, bindKey, controlsFor } from '../../presenter/controls.ts';
import { type Action, type Context, type Scene, withReplay } from '../../presenter/scene.ts';
import { type ClockSelection, wantedPile } from '../clock/presenter.ts';
import { type Caption, cabinLabel, captionOf, describeRide, narrateRide } from './narration.ts';
import { askRiddle, CLUES, guess, NO_GUESS, type Riddle, riddleOf } from './riddle.ts';
import { type Cabin, cabinsOf } from './ride.ts';
import { type Beat, beatOf, holdsCards, tellOn } from './story.ts';

export interface FerrisScene extends Scene, Caption {
  readonly cabins: readonly Cabin[];
  /** How far the story has got. An ordinary ride has none. */
  readonly beat: Beat | undefined;
  readonly riddle: Riddle | undefined;
  /** The race has begun, and has not ended. */
  readonly underWay: boolean;
  readonly paused: boolean;
  /** The gondola to play to, while a card can be played. */
  readonly wanted: number | undefined;
  readonly wrongHour: number | undefined;
  /** A press on a gondola. */
  send(hour: number): void;
}

/** The story borrows the main button. While the Twos are being played, there is none. */
function storyAction({ controller, text }: Context, beat: Beat): Action | undefined {
  if (!holdsCards(beat)) return undefined;
  const { story } = text.ferris;
  const labels: Partial<Record<Beat, string>> = { ring: story.pickUp, terms: story.race };
  return { label: labels[beat] ?? text.shell.next, meaning: beat, press: () => tellOn(controller) };
}

function riddleAction({ controller, text: { ferris: words } }: Context, { step, guesses }: Riddle): Action | undefined {
  if (step === 'waiting') return { label: words.riddle.find, press: () => askRiddle(controller) };
  if (step !== 'asked') return undefined;
  return {
    label: guesses.length < CLUES ? words.riddle.clue : words.tell,
    meaning: `clue ${guesses.length}`,
    press: () => guess(controller, NO_GUESS),
  };
}

export function presentFerris(context: Context<ClockSelection>): FerrisScene {
  const { controller, view, text, selection, select, say } = context;
  const { snapshot } = view;
  const { table, outcome, played, finishing, legal } = snapshot;
  const { ferris: words, shell, play } = text;
  const beat = beatOf(view);
  const riddle = riddleOf(view);
  const cabins = cabinsOf(snapshot);
  const inStory = beat !== undefined && beat !== 'race';
  const playable = outcome === 'playing' && !finishing && !holdsCards(beat);
  const underWay = playable && played.length > 0 && !inStory;
  const paused = underWay && view.paused;
  const wanted = playable && !paused ? wantedPile(table) : undefined;

  function send(hour: number) {
    if (riddle?.step === 'asked') guess(controller, hour);
    else if (!playable) say(cabinLabel(at(cabins, hour - 1), text));
    else if (view.paused) say(shell.paused);
    else if (hour === wanted) controller.play(at(legal, 0));
    else {
      select({ wrongHour: hour });
      say(table.inPlay ? words.notThere(wantedPile(table)) : words.startAtHub);
    }
  }

  function togglePause() {
    controller.pause(!paused);
    if (paused) say(...describeRide(view, text));
    else say(shell.paused);
  }

  function caption(): Caption {
    const usual = captionOf(view, text);
    if (snapshot.over && (!riddle || riddle.step === 'waiting')) return withReplay(usual, view, text);
    if (paused) return { title: words.paused, detail: words.pausedDetail, portrait: usual.portrait };
    if (!selection.wrongHour || !playable) return usual;
    return { ...usual, detail: table.inPlay ? play.notThere : words.startAtHub };
  }

  const pause = underWay ? { label: paused ? words.resume : shell.pause, press: togglePause } : undefined;

  function primary(): Action | undefined {
    if (inStory && beat !== 'rules') return storyAction(context, beat);
    return pause ?? { label: words.start, press: () => send(CENTRE) };
  }

  function gondolaKeyLabel(): string {
    if (riddle?.step === 'asked') return words.riddle.choose;
    return wanted ? words.keys.send : words.keys.hear;
  }

  const next = riddle && riddleAction(context, riddle);
  const skip: Action = { label: shell.skip, kind: 'skip', press: () => controller.newDeal() };
  const controls = controlsFor(context, {
    primary: primary(),
    next,
    keys: [
      ...(paused ? [] : [bindHours(gondolaKeyLabel(), send)]),
      ...bindKey('p', pause?.label ?? '', pause?.press),
      ...bindKey('h', next?.label ?? '', next?.press),
    ],
  });
  return {
    ...caption(),
    ...controls,
    aside: next || inStory ? skip : undefined,
    situation: () => [view.paused && shell.paused, ...describeRide(view, text)],
    narrate: () => narrateRide(view, text),
    describe: () => cabins.map((cabin) => cabinLabel(cabin, text)),
    cabins,
    beat,
    riddle,
    underWay,
    paused,
    wanted,
    wrongHour: selection.wrongHour,
    send,
  };
}
