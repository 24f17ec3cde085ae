// What is written, said and rung for each scene.
import { KING } from '../../../cards/card.ts';
import { countsOf } from '../../../engine/counts.ts';
import type { Messages } from '../../../locales/messages.ts';
import type { Sound } from '../../../web/platform/sound.ts';
import type { Scene } from '../tutor.ts';

export interface Narration {
  /** On the screen, for whoever can read. */
  readonly caption: string;
  /** For the voice. */
  readonly said?: string;
  /** For a screen reader. */
  readonly announced?: string | undefined;
}

const isWon = ({ table }: Scene) => countsOf(table).waiting === 0;
const everyWay = (words: string): Narration => ({ caption: words, said: words, announced: words });

export function narrate(scene: Scene, { learn, cards, play }: Messages): Narration {
  const { kind, rank, card, number = 0 } = scene;
  const counting = rank === KING ? learn.crown : rank > 10 ? learn.countOn : learn.count;
  switch (kind) {
    case 'begin':
      return everyWay(play.headed(learn.hello, learn.begin));
    case 'name':
      return { ...everyWay(learn.name(rank)), announced: card && cards.card(card) };
    case 'way':
      return { ...everyWay(learn.way(rank)), announced: card && play.turned(card) };
    case 'ask':
      return { ...everyWay(learn.ask(rank)), announced: card && play.headed(cards.card(card), learn.where) };
    case 'count':
      return everyWay(counting);
    case 'number':
      return { caption: counting, said: learn.number(number) };
    case 'time':
      return everyWay(learn.time(rank));
    case 'stroke':
      return { caption: learn.time(rank) };
    case 'end': {
      const finished = isWon(scene) ? learn.finishedAll : learn.finished(countsOf(scene.table).finished.length);
      return everyWay(play.headed(learn.wellDone, finished));
    }
    case 'prize':
      return everyWay(learn.prize);
    case 'grow':
      return everyWay(learn.grown);
    case 'sticker':
      return everyWay(learn.sticker(rank));
    case 'home':
    case 'done':
      return { caption: '' };
  }
}

function playTune(sound: Sound, hours: readonly number[]): void {
  for (const [i, hour] of hours.entries()) sound.hour(hour, i * 0.14);
}

export function playSounds(scene: Scene, sound: Sound): void {
  const { kind, rank, number = 0 } = scene;
  if (kind === 'begin') sound.hush();
  if (kind === 'home') {
    sound.hour(rank === KING ? 1 : rank, 0.1, 0.16);
    sound.bell(24, 0.28, 0.07);
  }
  if (kind === 'number') sound.hour(number, 0, 0.05);
  if (kind === 'stroke') sound.bell(0, 0, 0.22, 1.6);
  if (kind === 'end' && isWon(scene)) playTune(sound, [6, 8, 9, 11]);
  if (kind === 'grow') playTune(sound, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].slice(0, rank));
  if (kind === 'prize' || kind === 'sticker') sound.cuckoo();
}
