// What is written, said and rung for each scene.
import { KING } from '../../../cards/card.ts';
import { countsOf } from '../../../games/counts.ts';
import type { Scene } from '../../../session/learning/lesson.ts';
import type { Messages } from '../../../text/messages.ts';
import type { Sound } from '../../platform/sound.ts';

export interface Telling {
  /** On the screen, for whoever can read. */
  readonly shown: string;
  /** For the voice. */
  readonly said?: string;
  /** For a screen reader. */
  readonly news?: string | undefined;
}

const isWon = ({ table }: Scene) => countsOf(table).waiting === 0;
const everyWay = (words: string): Telling => ({ shown: words, said: words, news: words });

export function tell(scene: Scene, { learn, cards, play }: Messages): Telling {
  const { kind, rank, card, number = 0 } = scene;
  const counting = rank === KING ? learn.crown : rank > 10 ? learn.countOn : learn.count;
  const ending = play.headed(learn.wellDone, learn.finished(countsOf(scene.table).finished.length));
  switch (kind) {
    case 'begin':
      return everyWay(play.headed(learn.hello, learn.begin));
    case 'mine':
      return everyWay(learn.mine);
    case 'carry':
      return { shown: '' };
    case 'name':
      return { shown: learn.name(rank), said: learn.name(rank), news: card && cards.card(card) };
    case 'way':
      return { ...everyWay(learn.way(rank)), news: card && play.turned(card) };
    case 'ask':
      return { ...everyWay(learn.ask(rank)), news: card && play.headed(cards.card(card), learn.where) };
    case 'count':
      return everyWay(counting);
    case 'number':
      return { shown: counting, said: learn.number(number) };
    case 'home':
      return { shown: '' };
    case 'time':
      return everyWay(learn.time(rank));
    case 'stroke':
      return { shown: learn.time(rank) };
    case 'end':
      return everyWay(ending);
    case 'sticker':
      return everyWay(learn.sticker(rank));
    case 'again':
      return { shown: ending };
  }
}

export function ring(scene: Scene, sound: Sound): void {
  const { kind, rank, number = 0, whose } = scene;
  if (kind === 'begin') sound.hush();
  if (kind === 'home') sound.hour(rank === KING ? 1 : rank, 0.1, whose === 'hers' ? 0.16 : 0.05);
  if (kind === 'home' && whose === 'hers') sound.bell(24, 0.28, 0.07);
  if (kind === 'number') sound.hour(number, 0, 0.05);
  if (kind === 'stroke') sound.bell(0, 0, 0.22, 1.6);
  if (kind === 'sticker') sound.cuckoo();
  if (kind === 'end' && isWon(scene)) for (const [i, hour] of [6, 8, 9, 11].entries()) sound.hour(hour, i * 0.14);
}
