import type { Messages } from '../messages.ts';
import { number } from './grammar.ts';

export const shelf: Messages['shelf'] = {
  clock: { about: '4枚目のキングが出る前に、カードをそれぞれの時刻へ。', odds: '勝てるのは13回に1回' },
  kingmaker: {
    about: '正しい時刻に王冠を置いて、12の時刻をすべて金色にするパズル。',
    odds: '全60レベルと、毎日の新しいパズル',
  },
  peek: {
    about: '一番下のカードを見て、時計が完成するようにキングを動かします。',
    odds: '必ず解けます',
  },
  ferris: { about: '時間内に乗客を助け出しましょう。', odds: '間に合えば3回に1回勝てます' },
  watch: { about: '一度だけ復活できる「時計」。', odds: '最善の選択で勝率37%' },
  grandfather: {
    about:
      '全部表向きで考えるゲーム、グランドファーザーズ・クロック。「時計」もよくこの名で呼ばれますが、別のゲームです。',
    odds: '配札の98%は解けます',
  },
  learn: '字が読めない子どもにも',
  calm: 'ひとりでに遊ぶ枕元の時計',

  levels: (solved, levels) => `${levels}レベル中${solved}クリア`,
  wonOf: (won, played) => `${number(played)}回中${number(won)}勝`,
  stickers: (won, all) => `シール ${won}／${all}`,
};
