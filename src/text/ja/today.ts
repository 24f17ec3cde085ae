import type { Messages } from '../messages.ts';
import { number } from './grammar.ts';

export const today: Messages['today'] = {
  sameForAll: 'みんな同じ配札',
  grade: (grade, grades) => `難度${grade}／${grades}のパズル`,
  carryOn: '続ける',
  underWay: 'プレイ中',
  played: 'プレイ済み',
  run: (days) => (days === 1 ? '1日目' : `${number(days)}日連続`),
  longestRun: (days) => `最長${number(days)}日`,
  newEachDay: '毎日、新しい時計とパズル。',
  share: '今日の記録を共有',
  earlier: '前の月',
  later: '次の月',

  album: (found, faces) => `アルバム ${found}／${faces}`,
  albumAbout:
    '「時計」の結末は13通りで、どれも同じ確率です。ランダムな配札や日替わりの配札を初めて遊ぶと、その結末の文字盤がもらえます。',
  filled: (games) => `${number(games)}回でアルバムが完成しました。平均は41回です。`,
  notFound: '未発見',
  faces: '月,太陽,目覚まし,駅,懐中時計,花,舵輪,置き時計,ポット,時計塔,ふくろう,星,鳩時計'.split(','),
  newFace: (name) => `新発見：${name}`,
  addsNothing: (replay) => (replay ? '再プレイは対象外' : '選んだ配札は対象外'),
  toPuzzle: 'この日のパズル',
};
