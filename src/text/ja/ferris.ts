import { rankOf } from '../../cards/card.ts';
import type { Messages } from '../messages.ts';
import { cardName, list, percent, rankName } from './grammar.ts';

const toGondola = (rank: number) => `${rankName(rank)}は${rank}番ゴンドラへ`;

export const ferris: Messages['ferris'] = {
  ready: '乗客を助けよう！',
  aim: '乗客のゴンドラが爆発する前に、キングを4枚見つけよう。',
  ridersAt: (gondolas) => `乗客は${list(gondolas.map((gondola) => `${gondola}番`))}のゴンドラにいます。`,
  start: 'スタート',
  startAtHub: '中央の13番から始めます。',
  resume: '続ける',
  paused: '一時停止中',
  pausedDetail: 'カードも時間も止まっています。',
  goesTo: (rank) => `${rankName(rank)}は${rank}番へ`,
  turned: (card) => `${cardName(card)}は${rankOf(card)}番ゴンドラへ。`,
  notThere: (rank) => `そこではありません。${toGondola(rank)}。`,
  gondola: (gondola, rider, placed) => `${gondola}番ゴンドラ${rider ? '、乗客あり' : ''}：4枚中${placed}枚`,
  wreck: (gondola) => `${gondola}番ゴンドラ：爆発済み`,
  bang: (gondola) => `ドカン！${gondola}番が爆発。`,
  shortFuse: (gondola) => `あと1枚で${gondola}番が爆発！`,
  timeLeft: (seconds) => `残り${seconds}秒。`,
  timeUp: '時間切れ！',
  timeUpDetail: '12台すべてが爆発。みんなパラシュートで脱出しました。',
  lostDetail: '乗客はパラシュートで脱出。もう一度挑戦しよう！',
  won: '全員無事！',
  wonDetail: '4枚目のキングが間に合いました。',
  question: 'さて、犯人はどこに隠れていた？ゴンドラを選ぼう。',
  tell: '答え',
  caught: '捕まえた！13番だ',
  missed: '犯人は13番にいた',
  answer: 'ただ1つ安全で、カードも見えるゴンドラだからです。',
  setUp: '乗客',
  setUpTitle: '乗客と制限時間',
  riders: '乗客のいるゴンドラ',
  odds: (riders, oneIn) =>
    `乗客が${riders}人で時間が足りれば、勝つ確率はちょうど${oneIn}分の1（${percent(1 / oneIn, 1)}）です。`,
  countdown: '制限時間',
  seconds: (seconds) => (seconds ? `${seconds}秒` : 'なし'),
  nextDeal: '変更は次のゲームから有効です。',
  help: {
    send: 'カードを同じ番号のゴンドラへ送ります。ゴンドラをタップするか、カードをドラッグするか、そのカードのキーを押します。Aは1、Jは11、Qは12、Kは13です。',
    fuse: '1枚ごとに導火線が短くなり、4枚目でゴンドラが爆発します。乗客がいたら負けです。',
    kings: 'その前にキングを4枚めくれば、全員助かります。',
    time: '最初の1枚で時間が減り始め、0になると12台すべてが爆発します。制限時間は「乗客」で変えたり、なくしたりできます。',
    credit: '高橋和希の漫画『遊☆戯☆王』第45話のゲームをもとにしています。ここでの絵と文章は独自のものです。',
  },
};
