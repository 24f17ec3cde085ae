import type { Messages } from '../messages.ts';
import { cards } from './cards.ts';
import { hourName, percent } from './grammar.ts';

export const watch: Messages['watch'] = {
  title: '復活のチャンス',
  choose: '4枚目のキングが早く出ました。交換する山を選ぼう。',
  pile: (hour, inPile) => `${hourName(hour)}に裏向きが${inPile}枚`,
  which: 'どのカード？',
  marks: 'キングはその場所に入ります。金色の線が山の中の位置です。',
  bottom: '一番下',
  top: '一番上',
  card: (hour, depth, inPile) => `${hourName(hour)}の${inPile}枚のうち、${depth ? `下から${depth + 1}枚目` : '一番下'}`,
  otherCard: '別のカードなら勝てました',
  wouldHaveWon: (hour) => `${cards.hour(hour)}の一番下のカードなら、キングは最後に出ました。`,
  take: 'これを取る',
  otherPile: '別の山',
  best: (hour, wins, of) => `${hourName(hour)}の一番下を取ろう。勝つ確率は${of}分の${wins}（${percent(wins / of)}）。`,
  wonDetail: (exchanged) => (exchanged ? 'チャンスを生かして勝ちました。' : 'チャンスを使わずに勝ちました。'),
  lostDetail: (cards) => `${cards}枚を残して、キングがまた出ました。`,
  help: {
    clock: '遊び方は「時計」と同じです。カードをその時刻の山の下に入れ、その山の一番上をめくります。',
    exchange:
      '4枚目のキングが早く出たら、好きな裏向きのカードと交換し、そのカードで続けます。金色の線は、そのカードが山のどこにあるかを示します。',
    end: 'キングがもう一度出たら終わりで、最後の1枚なら勝ちです。どこなら一番長く出てこないか考えましょう。',
  },
};
