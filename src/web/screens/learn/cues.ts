// What a lesson says and shows, as lists of cues that follow one another until the child acts.
import { type Card, KING, rankOf } from '../../../cards/card.ts';
import { CENTRE } from '../../../games/table.ts';
import { tally } from '../../../games/tally.ts';
import type { Moment } from '../../../session/controller/moment.ts';
import type { Messages } from '../../../text/messages.ts';
import { HOURS } from '../../board/piles.ts';
import { host } from '../../page/host.ts';
import { turnedKing } from '../../table/commentary.ts';
import type { HelpLevel } from './choices.ts';

export interface Cue {
  readonly title: string;
  readonly detail?: string;
  /** For the voice. */
  readonly say?: string;
  /** For a screen reader, which gets a whole list's news in its first cue. */
  readonly news?: string;
  readonly sound?: () => void;
  /** The least time before the next cue, in milliseconds. */
  readonly rest?: number;
  /** The number on the sign beside the card; 13 is the crown. */
  readonly sign?: number;
  readonly counted?: number;
  readonly hand?: number | undefined;
  readonly glow?: number | undefined;
  /** The hour being struck. */
  readonly time?: number;
  /** The card will not have been placed at the first try. */
  readonly helping?: boolean;
}

/** Milliseconds that a child may think before help comes. */
const PAUSE = 8000;
const COUNT = 650;
const STRIKE = 520;

/** Names the card's hour, lights it and points to it. */
export function showWay(card: Card, text: Messages, say: string = text.learn.way(rankOf(card))): Cue {
  const rank = rankOf(card);
  const [title, detail] = [text.cards.rank(rank), text.learn.way(rank)];
  return { title, detail, say, news: text.play.turned(card), sign: rank, hand: rank, glow: rank };
}

function ask(card: Card, { cards, learn, play }: Messages): Cue {
  const rank = rankOf(card);
  const news = play.headed(cards.card(card), learn.where);
  return { title: cards.rank(rank), detail: learn.where, say: learn.ask(rank), news };
}

export function introduce(card: Card | undefined, help: HelpLevel, text: Messages): [Cue, ...Cue[]] {
  const { hello, begin, tell } = text.learn;
  if (!card) return [{ title: hello, detail: begin, say: text.play.headed(hello, begin), news: begin, glow: CENTRE }];
  if (help === 'always') return [showWay(card, text, tell(rankOf(card)))];
  if (help === 'never') return [ask(card, text)];
  return [
    { ...ask(card, text), rest: PAUSE },
    { ...showWay(card, text), helping: true },
  ];
}

/** Counts the pips as the hand steps round to the hour. A Jack or Queen is counted on from ten. */
export function countOut(card: Card, help: HelpLevel, text: Messages): Cue[] {
  const { learn } = text;
  const rank = rankOf(card);
  const say = rank === KING ? learn.crown : rank > 10 ? learn.countOn : learn.count;
  const numbers = rank === KING ? [] : HOURS.slice(rank > 10 ? 9 : 0, rank);
  const { news, ...last } = help === 'never' ? { ...ask(card, text), sign: rank } : showWay(card, text);
  const counting = { title: last.title, detail: say, glow: help === 'always' ? rank : undefined };
  return [
    { ...counting, say, news: `${say} ${news}`, rest: COUNT, counted: 0, helping: true },
    ...numbers.map((number) => ({
      ...counting,
      say: learn.number(number),
      sound: () => host.sound.hour(number, 0, 0.05),
      rest: COUNT,
      sign: number,
      counted: number,
      hand: help === 'never' ? undefined : number,
    })),
    last,
  ];
}

function strike(hour: number, text: Messages): Cue[] {
  const title = text.learn.time(hour);
  return [
    { title, time: hour, say: title, rest: 1000 },
    ...HOURS.slice(0, hour).map((sign) => ({
      title,
      time: hour,
      sign,
      sound: () => host.sound.bell(0, 0, 0.22, 1.6),
      rest: sign === hour ? 2 * STRIKE : STRIKE,
    })),
  ];
}

/** Won or lost, the hand then visits each hour that was finished. */
function celebrate({ table, outcome, cause }: Moment, { learn, play }: Messages): Cue[] {
  const { finished } = tally(table);
  const words = { title: outcome === 'won' ? play.won : learn.wellDone, detail: learn.finished(finished.length) };
  const say = play.headed(words.title, words.detail);
  const tour = outcome === 'lost' && cause === 'move' ? finished : [];
  return [
    { ...words, say, news: say, rest: 1800 },
    ...tour.map((hour) => ({ ...words, hand: hour, sound: () => host.sound.hour(hour), rest: 380 })),
    words,
  ];
}

/** All that follows from a moment while the child only watches. */
export function cuesFor(moment: Moment, help: HelpLevel, text: Messages): Cue[] {
  if (moment.outcome !== 'playing') return celebrate(moment, text);
  const { finished, kings, suits } = tally(moment.table);
  const hour = finished.find((one) => !tally(moment.before).finished.includes(one));
  const [{ news, ...first }, ...later] = introduce(moment.table.inPlay?.face, help, text);
  const cues: Cue[] = [...(hour ? strike(hour, text) : []), first, ...later];
  const all = [
    hour && text.play.hourFinished(hour),
    news,
    turnedKing(moment) && text.play.kingTurned(kings + 1, suits),
  ];
  return cues.map((cue, place) => (place === 0 ? { ...cue, news: all.filter(Boolean).join(' ') } : cue));
}
