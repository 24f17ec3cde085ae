import type { Messages } from '../messages.ts';
import { cardName, hourName, list, ring } from './grammar.ts';

export const peek: Messages['peek'] = {
  title: 'キングをどこへ？',
  aim: '一番下のカードと交換して、全部の時刻を金に。金はキングにつながる印です。',
  chosen: (king) => `${cardName(king)}と交換する、一番下のカードを選ぼう。`,
  chooseKing: '先にキングを選んでください。',
  king: (king, hour) => `${cardName(king)}、${hourName(hour)}`,
  bottom: (card, hour) => `${hourName(hour)}の一番下：${cardName(card)}`,
  exchanged: (king, hour, card) => `${cardName(king)}を、${hourName(hour)}の${cardName(card)}と交換しました。`,
  score: (exchanges, par) => `交換${exchanges}回・最少${par}回`,
  start: 'スタート',
  asItLies: 'このままで成功する',
  gold: (hours) => `12のうち${hours}の時刻がキングにつながっています。`,
  loopsTitle: (loops) => (loops ? `輪はあと${loops}個` : '輪がなくなった'),
  loops: (loops) => `輪のどこか1か所の下にキングを：${list(loops.map(ring))}`,
  solved: 'どの時刻もキングにつながりました。時計を動かそう！',
  bestTitle: '最善の一手',
  best: (king, hour) => `${cardName(king)}を${hourName(hour)}の一番下へ。`,
  lessonTitle: '互いを待つ時刻',
  lesson: '一番下のカードが輪になっています。キング、光るカードの順にタップ。',
  won: (exchanges, par) => (exchanges === par ? '最少回数で成功！' : '成功！'),
  wonDetail: (exchanges, par) =>
    `交換は${exchanges}回。${exchanges === par ? 'これより少なくはできません。' : `${par}回でも解けます。`}`,
  lost: '輪が残っていた',
  lostDetail: (cards) => `${cards}枚が裏向きのままです。戻してやり直そう。`,
  difficulty: '難しさ（最少回数）',
  help: {
    look: '一番下のカード13枚と、キング4枚が見えています。「時計」が成功するかは、一番下のカードだけで決まります。',
    loop: '各時刻は、一番下のカードの行き先を指します。輪になった時刻は、決して完成しません。',
    exchange: 'キングをタップかドラッグして、一番下のカードと交換します。その時刻は中央を指すようになります。',
    start: '輪がなくなったらスタート。必要な交換の最少回数は、輪1つにつき1回です。',
    par: '配札の名前を押すと、難しさを1〜6から選べます。',
  },
};
