// What the panel shows and a screen reader hears.
import { at, rankOf } from '../../cards/card.ts';
import { turnedKing } from '../../engine/changes.ts';
import type { View } from '../../engine/controller/controller.ts';
import { countsOf } from '../../engine/counts.ts';
import { CENTRE } from '../../engine/table.ts';
import type { Messages } from '../../locales/messages.ts';
import { readOut, type Words } from '../../presenter/scene.ts';
import { callerLine } from './caller.ts';
import { secondsOf } from './index.ts';
import { NO_GUESS, type Riddle, riddleOf } from './riddle.ts';
import { type Cabin, cabinReached, cabinsOf, fallenCabin, inDanger, ranOutOfTime } from './ride.ts';
import { ridersOf } from './rules.ts';
import { beatOf, FIRST_BANG, holdsCards } from './story.ts';

/** Who or what is pictured beside the words. A number is a rider's gondola. */
export type Subject =
  'telephone' | 'caller' | 'bang' | 'wolf' | { readonly worried: number } | { readonly floating: number };

/** The words beside the wheel. */
export interface Caption extends Words {
  /** What the bomber says. */
  readonly line?: string;
  readonly portrait: Subject;
}

type Say = Messages['ferris'];
/** Many captions have no detail. */
type Draft = Omit<Caption, 'detail'> & { readonly detail?: string | undefined };

export function cabinLabel({ hour, occupied, placed, blown }: Cabin, { ferris }: Messages): string {
  // The riddle is about him, so he must be heard as well as seen.
  if (hour === CENTRE) return ferris.hub(placed);
  return blown ? ferris.wreck(hour) : ferris.gondola(hour, occupied, placed);
}

function storyCaption(view: View, { story, bang, goesTo }: Say): Draft | undefined {
  const { table, options } = view.snapshot;
  const beat = beatOf(view);
  if (beat === 'ring') return { ...story.ring, portrait: 'telephone' };
  if (beat === 'call' || beat === 'rules') return { ...story[beat], portrait: 'caller' };
  if (beat === 'bang') return { title: bang(FIRST_BANG), line: story.empty, portrait: 'bang' };
  if (beat === 'fuses') return { ...story.fuses, portrait: { worried: at(ridersOf(options), -1) } };
  if (beat === 'terms') return { title: story.terms, line: story.promise(secondsOf(options)), portrait: 'caller' };
  if (beat !== 'twos' || !table.inPlay) return undefined;
  const rank = rankOf(table.inPlay.face);
  const twos = at(cabinsOf(view.snapshot), FIRST_BANG - 1).placed + Number(rank === FIRST_BANG);
  return { title: goesTo(rank), line: story.twos[twos] ?? at(story.twos, -1), portrait: 'caller' };
}

function riddleCaption({ step, guesses }: Riddle, say: Say): Draft {
  const { riddle, caller } = say;
  if (step === 'waiting') return { title: say.won, detail: say.wonDetail, line: caller.won, portrait: 'caller' };
  if (step !== 'asked') return { title: say[step], detail: say.answer, line: caller.caught, portrait: 'wolf' };
  if (guesses.length === 0) return { title: riddle.where, detail: riddle.choose, portrait: 'caller' };
  const title = guesses.at(-1) === NO_GUESS ? riddle.think : riddle.notHim;
  return { title, detail: riddle.clues[guesses.length - 1], portrait: 'caller' };
}

function chooseCaption(view: View, say: Say): Draft {
  const { snapshot, secondsLeft } = view;
  const riddle = riddleOf(view);
  const told = riddle ? riddleCaption(riddle, say) : storyCaption(view, say);
  if (told) return told;
  const cabins = cabinsOf(snapshot);
  const fallen = fallenCabin(snapshot);
  if (fallen) {
    const [title, detail] = ranOutOfTime(snapshot)
      ? [say.timeUp, say.timeUpDetail]
      : [say.bang(fallen.hour), say.lostDetail];
    return { title, detail, line: say.caller.lost, portrait: { floating: fallen.hour } };
  }
  const line = callerLine(snapshot, say, secondsLeft);
  if (!snapshot.table.inPlay) return { title: say.ready, detail: say.aim, line, portrait: 'caller' };
  const rank = rankOf(snapshot.table.inPlay.face);
  if (snapshot.finishing) return { title: say.fatal(rank), detail: say.holdOn, portrait: { worried: rank } };
  const reached = cabinReached(snapshot);
  const danger = reached && inDanger(reached) ? reached : cabins.find(inDanger);
  if (!danger) return { title: say.goesTo(rank), line, portrait: 'caller' };
  return { title: say.goesTo(rank), detail: say.shortFuse(danger.hour), line, portrait: { worried: danger.hour } };
}

export function captionOf(view: View, text: Messages): Caption {
  const { detail = '', ...rest } = chooseCaption(view, text.ferris);
  return { ...rest, detail };
}

/** The time left and what to do next, or else the caption. It leaves out the bomber's line. */
export function describeRide(view: View, text: Messages): string[] {
  const { ferris } = text;
  const { snapshot, secondsLeft } = view;
  const beat = beatOf(view);
  const card = snapshot.table.inPlay?.face;
  if (snapshot.outcome !== 'playing' || snapshot.finishing || holdsCards(beat) || beat === 'rules')
    return [readOut(captionOf(view, text), text)];
  const time = secondsLeft === undefined || beat === 'twos' ? [] : [ferris.timeLeft(secondsLeft)];
  if (card) return [...time, ferris.turned(card)];
  return [ferris.aim, ferris.ridersAt(ridersOf(snapshot.options)), ...time, ferris.startAtHub];
}

/** What the last move did. An ending is left to the caption. */
export function narrateRide(view: View, text: Messages): string[] {
  const { ferris, play } = text;
  const { snapshot } = view;
  const { outcome, table, before, finishing } = snapshot;
  const reached = cabinReached(snapshot);
  if (outcome !== 'playing') return outcome === 'lost' && reached ? [ferris.fatal(reached.hour)] : [];
  if (!table.inPlay || finishing || holdsCards(beatOf(view))) return describeRide(view, text);
  const { kings, suits } = countsOf(table);
  // The card comes first: a player in a hurry need not wait for the rest.
  return [
    ferris.turned(table.inPlay.face),
    turnedKing(before, table) && play.kingTurned(kings + 1, suits),
    reached?.blown && ferris.bang(reached.hour),
    reached && inDanger(reached) && ferris.shortFuse(reached.hour),
  ].filter((sentence) => typeof sentence === 'string');
}
