// What the panel shows and a screen reader hears.
import { at, rankOf } from '../../../cards/card.ts';
import { secondsOf } from '../../../catalogue/ferris.ts';
import { countsOf } from '../../../games/counts.ts';
import { ridersOf } from '../../../games/ferris.ts';
import { CENTRE } from '../../../games/table.ts';
import type { View } from '../../../session/controller/controller.ts';
import type { Messages } from '../../../text/messages.ts';
import { dealLabel } from '../../../text/narration.ts';
import { turnedKing } from '../../table/commentary.ts';
import { callerLine } from './caller.ts';
import type { Sitter } from './Portraits.tsx';
import { NO_GUESS, type Riddle, riddleOf } from './riddle.ts';
import { type Cabin, cabinReached, cabinsOf, fallenCabin, inDanger, ranOutOfTime } from './ride.ts';
import { beatOf, FIRST_BANG, holdsCards } from './story.ts';

export interface Scene {
  readonly title: string;
  readonly detail?: string | undefined;
  /** What the bomber says. */
  readonly line?: string;
  readonly sitter: Sitter;
}

type Say = Messages['ferris'];

export function cabinLabel({ hour, occupied, placed, blown }: Cabin, { ferris }: Messages): string {
  // The riddle is about him, so he must be heard as well as seen.
  if (hour === CENTRE) return ferris.hub(placed);
  return blown ? ferris.wreck(hour) : ferris.gondola(hour, occupied, placed);
}

function storyScene(view: View, { story, bang, goesTo }: Say): Scene | undefined {
  const { table, options } = view.moment;
  const beat = beatOf(view);
  if (beat === 'ring') return { ...story.ring, sitter: 'telephone' };
  if (beat === 'call' || beat === 'rules') return { ...story[beat], sitter: 'caller' };
  if (beat === 'bang') return { title: bang(FIRST_BANG), line: story.empty, sitter: 'bang' };
  if (beat === 'fuses') return { ...story.fuses, sitter: { worried: at(ridersOf(options), -1) } };
  if (beat === 'terms') return { title: story.terms, line: story.promise(secondsOf(options)), sitter: 'caller' };
  if (beat !== 'twos' || !table.inPlay) return undefined;
  const rank = rankOf(table.inPlay.face);
  const twos = at(cabinsOf(view.moment), FIRST_BANG - 1).placed + Number(rank === FIRST_BANG);
  return { title: goesTo(rank), line: story.twos[twos] ?? at(story.twos, -1), sitter: 'caller' };
}

function riddleScene({ step, guesses }: Riddle, say: Say): Scene {
  const { riddle, caller } = say;
  if (step === 'waiting') return { title: say.won, detail: say.wonDetail, line: caller.won, sitter: 'caller' };
  if (step !== 'asked') return { title: say[step], detail: say.answer, line: caller.caught, sitter: 'wolf' };
  if (guesses.length === 0) return { title: riddle.where, detail: riddle.choose, sitter: 'caller' };
  const title = guesses.at(-1) === NO_GUESS ? riddle.think : riddle.notHim;
  return { title, detail: riddle.clues[guesses.length - 1], sitter: 'caller' };
}

export function sceneOf(view: View, { ferris: say }: Messages): Scene {
  const { moment, secondsLeft } = view;
  const riddle = riddleOf(view);
  const told = riddle ? riddleScene(riddle, say) : storyScene(view, say);
  if (told) return told;
  const cabins = cabinsOf(moment);
  const fallen = fallenCabin(moment);
  if (fallen) {
    const [title, detail] = ranOutOfTime(moment)
      ? [say.timeUp, say.timeUpDetail]
      : [say.bang(fallen.hour), say.lostDetail];
    return { title, detail, line: say.caller.lost, sitter: { floating: fallen.hour } };
  }
  const line = callerLine(moment, say, secondsLeft);
  if (!moment.table.inPlay) return { title: say.ready, detail: say.aim, line, sitter: 'caller' };
  const rank = rankOf(moment.table.inPlay.face);
  if (moment.finishing) return { title: say.fatal(rank), detail: say.holdOn, sitter: { worried: rank } };
  const reached = cabinReached(moment);
  const danger = reached && inDanger(reached) ? reached : cabins.find(inDanger);
  if (!danger) return { title: say.goesTo(rank), line, sitter: 'caller' };
  return { title: say.goesTo(rank), detail: say.shortFuse(danger.hour), line, sitter: { worried: danger.hour } };
}

/** The time left and what to do next, or else the scene. It leaves out the bomber's line. */
export function describeRide(view: View, text: Messages): string[] {
  const { ferris, play } = text;
  const { moment, secondsLeft } = view;
  const { title, detail = '' } = sceneOf(view, text);
  const beat = beatOf(view);
  const card = moment.table.inPlay?.face;
  if (moment.outcome !== 'playing' || moment.finishing || holdsCards(beat) || beat === 'rules')
    return [play.headed(title, detail)];
  const time = secondsLeft === undefined || beat === 'twos' ? [] : [ferris.timeLeft(secondsLeft)];
  if (card) return [...time, ferris.turned(card)];
  return [ferris.aim, ferris.ridersAt(ridersOf(moment.options)), ...time, ferris.startAtHub];
}

export function narrateRide(view: View, text: Messages): string[] {
  const { ferris, play } = text;
  const { moment } = view;
  const { cause, outcome, round, table, finishing } = moment;
  const standing = describeRide(view, text);
  const name = round.origin === 'arranged' ? ferris.story.arranged : dealLabel(round.session.deal, text);
  if (cause === 'undo') return [play.undone, ...standing];
  if (cause !== 'move') return [`${name}.`, ...standing];
  const reached = cabinReached(moment);
  if (outcome === 'lost' && reached) return [ferris.fatal(reached.hour), ...standing];
  if (outcome !== 'playing' || !table.inPlay || finishing || holdsCards(beatOf(view))) return standing;
  const { kings, suits } = countsOf(table);
  // The card comes first: a player in a hurry need not wait for the rest.
  return [
    ferris.turned(table.inPlay.face),
    turnedKing(moment) && play.kingTurned(kings + 1, suits),
    reached?.blown && ferris.bang(reached.hour),
    reached && inDanger(reached) && ferris.shortFuse(reached.hour),
  ].filter((sentence) => typeof sentence === 'string');
}
