// What the panel shows and a screen reader hears.
import { rankOf } from '../../../cards/card.ts';
import { ridersOf } from '../../../games/ferris.ts';
import { tally } from '../../../games/tally.ts';
import type { Moment } from '../../../session/controller/moment.ts';
import type { Messages } from '../../../text/messages.ts';
import { dealLabel } from '../../../text/narration.ts';
import { turnedKing } from '../../table/commentary.ts';
import type { Words } from '../../table/Prompt.tsx';
import { type Cabin, cabinReached, cabinsOf, FUSE, ranOutOfTime } from './ride.ts';

const inDanger = ({ occupied, placed }: Cabin) => occupied && placed === FUSE - 1;

export function cabinLabel({ hour, occupied, placed, blown }: Cabin, { ferris }: Messages): string {
  return blown ? ferris.wreck(hour) : ferris.gondola(hour, occupied, placed);
}

export function momentWords(moment: Moment, { ferris, cards }: Messages): Words {
  const card = moment.table.inPlay?.face;
  const cabins = cabinsOf(moment);
  const fatal = cabins.find(({ occupied, blown }) => occupied && blown);
  if (moment.outcome === 'won') return { title: ferris.won, detail: ferris.wonDetail };
  if (ranOutOfTime(moment)) return { title: ferris.timeUp, detail: ferris.timeUpDetail };
  if (fatal) return { title: ferris.bang(fatal.hour), detail: ferris.lostDetail };
  if (!card) return { title: ferris.ready, detail: ferris.aim };
  const danger = cabins.find(inDanger);
  return { title: ferris.goesTo(rankOf(card)), detail: danger ? ferris.shortFuse(danger.hour) : cards.card(card) };
}

/** The time left and what to do next, or how the game ended. */
export function describeRide(moment: Moment, text: Messages, left: number | undefined): string[] {
  const { ferris, play } = text;
  const { title, detail } = momentWords(moment, text);
  if (moment.outcome !== 'playing') return [play.headed(title, detail)];
  const card = moment.table.inPlay?.face;
  const time = left === undefined ? [] : [ferris.timeLeft(left)];
  if (card) return [...time, ferris.turned(card)];
  return [ferris.aim, ferris.ridersAt(ridersOf(moment.round.session.options)), ...time, ferris.startAtHub];
}

export function narrateRide(moment: Moment, text: Messages, left: number | undefined): string[] {
  const { ferris, play } = text;
  const { cause, outcome, round, table } = moment;
  if (cause === 'undo') return [play.undone, ...describeRide(moment, text, left)];
  if (cause !== 'move') return [`${dealLabel(round.session.deal, text)}.`, ...describeRide(moment, text, left)];
  if (outcome !== 'playing' || !table.inPlay) return describeRide(moment, text, left);
  const reached = cabinReached(moment);
  const { kings, suits } = tally(table);
  // The card comes first: a player in a hurry need not wait for the rest.
  return [
    ferris.turned(table.inPlay.face),
    turnedKing(moment) && play.kingTurned(kings + 1, suits),
    reached?.blown && ferris.bang(reached.hour),
    reached && inDanger(reached) && ferris.shortFuse(reached.hour),
  ].filter((sentence) => typeof sentence === 'string');
}
