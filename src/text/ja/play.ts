import { at, rankOf } from '../../cards/card.ts';
import { longDate } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { cardName, hourName, list, rankName, ring } from './grammar.ts';

const goesTo = (rank: number) => `${rankName(rank)}は${hourName(rank)}へ`;
const lastKing = (suits: number) => (suits === 1 ? 'キング' : `${suits}枚目のキング`);

export const play: Messages['play'] = {
  deal: (name) => `配札 ${name}`,
  level: (level) => `レベル${level}`,
  grade: (grade) => `難度${grade}`,
  day: (date) => longDate('ja', date),
  ownDeck: '自分のトランプ',
  ready: '配り終わりました',
  aim: (suits) => `${lastKing(suits)}が出る前に、すべての時刻をそろえよう。`,
  goesTo,
  turned: (card) => `${cardName(card)}は${hourName(rankOf(card))}へ。`,
  wrongHour: (rank) => `そこではありません。${goesTo(rank)}。`,
  notThere: 'そこではなく、光っている場所へ。',
  lastKingToCome: '次のキングで終わりです。',
  startInCentre: '中央の山から始めます。',
  progress: (turned, all) => `${all}枚中${turned}枚`,
  kings: (kings, suits) => `キング${suits}枚中${kings}枚`,
  standing: (turned, all, kings, suits) => `${all}枚中${turned}枚をめくり、中央のキングは${suits}枚中${kings}枚です。`,
  kingTurned: (kings, suits) => `${kings}枚目のキング。${kings === suits - 1 ? '残りは1枚です。' : ''}`,
  hourFinished: (hour) => `${hourName(hour)}が完成。`,
  pile: (hour, placed, faceDown) => `${hourName(hour)}：置いたカード${placed}枚、裏向き${faceDown}枚`,
  pileShowing: (pile, faceUp, inPlay) =>
    pile +
    (faceUp.length ? `、表向きは${list(faceUp.map(cardName))}` : '') +
    (inPlay ? `、めくったカードは${cardName(inPlay)}` : ''),
  headed: (title, detail) => `${title}${/[。！？]$/.test(title) ? '' : '。'}${detail}`,
  running: '時計が動いています',
  helped: 'ヒントあり。',
  gaveUp: '降参しました',
  putDown: '元に戻しました。',
  undone: '1手戻しました。',
  inSoMany: (wins, of) => `${of}分の${wins}`,
  chance: (odds) => `勝つ確率：${odds}`,
  struck: (hours) => (hours ? `時計が${hours}時を打った${hours === 12 ? '！' : ''}` : '時計は鳴らなかった'),
  loopOf: (place, loops) => `輪 ${place}／${loops}`,
  whyWon: 'どの時刻もキングへ続く',
  whyWonDetail: (first) =>
    `${list(first.map(hourName))}の一番下がキング。一番下のカードが金色の時刻へ行くと、そこも金色になります。`,
  won: '時計が鳴った！',
  wonDetail: (all) => `${all}枚すべてそろって、あなたの勝ち。13回に1回の幸運です。`,
  lost({ waiting, suits }) {
    if (waiting === 1) return 'あと1枚だった！';
    return waiting <= suits + 1 ? '惜しい！' : '時計が止まった';
  },
  lostDetail: ({ waiting, suits }) => `${waiting}枚を残して${lastKing(suits)}。`,
  why: (loops) => (loops === 1 ? '原因は輪でした' : `原因は${loops}個の輪`),
  whyDetail: (loops) =>
    loops.flat().length === 1
      ? `${hourName(at(loops.flat(), 0))}の一番下は、そこに置くカード。それ自身が出ないとめくれません。`
      : `一番下のカードが互いを待ち、キングに届きません：${list(loops.map(ring))}`,
};
