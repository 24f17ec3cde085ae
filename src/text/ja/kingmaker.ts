import { at } from '../../cards/card.ts';
import { makeDay } from '../../cards/deal.ts';
import { isFlawless, type Play, slipsOf } from '../../session/levels.ts';
import type { Saying } from '../en/kingmaker.ts';
import type { Messages } from '../messages.ts';
import { hourName, list } from './grammar.ts';
import { play } from './play.ts';

const all = (hours: readonly number[]) => list(hours.map(hourName));

function slips(solve: Play): string {
  const { hints, takenBack } = slipsOf(solve);
  const some = [hints && `ヒント${hints}回`, takenBack && `置き直し${takenBack}回`];
  return list(some.flatMap((slip) => slip || [])) || '手助けあり';
}

export const kingmaker: Messages['kingmaker'] = {
  aim: (given) => ['すべての時刻を金に', `${given}つの時刻に王冠を置こう。`],
  lesson: (level, hours) =>
    at<Saying>(
      [
        ['すべての時刻を金に', `時刻はカードの時刻を待ちます。${all(hours)}は自分を待っています。タップして王冠を。`],
        ['輪にはキングが必要', `${all(hours)}は互いを待っています。どれか1つに王冠を。`],
        ['分かれ道は両方を待つ', `${all(hours)}にはカードが2枚。両方の時刻が金になると、金になります。`],
        ['キング1枚で輪を2つ', '両方の輪に乗っている時刻を探そう。'],
      ],
      level - 1,
    ),
  progress: (gold, kingsLeft) => [`12のうち${gold}が金`, `キングはあと${kingsLeft}枚。`],
  stuck: ['この輪にキングがない', '王冠のある時刻をタップすると、キングを戻せます。'],
  noKing: 'キングが残っていません。先に1枚戻してください。',
  allGold: 'すべて金になった',
  solved: (solve) => (isFlawless(solve) ? ['完璧！', 'ヒントも置き直しもなし。'] : ['解けた！', `${slips(solve)}。`]),

  toolsName: 'タップしたときの動作',
  tools: { crown: '王冠', look: '見る', pencil: '除外' },
  using: { look: '時刻をタップすると矢印が見えます。', pencil: '時刻をタップして、除外の印を付けたり消したりします。' },
  waits: (hour, waits) => `${hour}時は${list(waits.map((other) => (other === hour ? '自分' : hourName(other))))}を待つ`,
  awaited: (by) => (by.length ? `${all(by)}がここを待っています。` : 'ここを待つ暗い時刻はありません。'),
  state: (hour, state) => `${hour}時は${state === 'gold' ? '金' : '王冠あり'}`,
  ruledOut: (hour) => `${hour}、除外済み`,
  loop: (loop) => `輪：${[...loop, ...loop.slice(0, 1)].map(hourName).join('から')}。`,
  crowned: (hour, spread) => `${hour}時に王冠を置きました。${spread.length ? `金が${all(spread)}に広がります。` : ''}`,
  takenBack: (hour) => `${hour}時のキングを戻しました。`,

  nextLevel: '次のレベル',
  nextPuzzle: '次のパズル',
  share: '共有',
  pickGrade: '好きな難度で続けよう',
  levels: 'レベル一覧',
  lessons: 'レッスン',
  today: '今日のパズル',
  endless: 'もう1問',
  anotherOf: (grade) => `難度${grade}をもう1問`,
  marks: { solved: 'クリア', flawless: '完璧' },
  tally: (solved, of, flawless) => `${of}問中${solved}問クリア・完璧${flawless}問`,

  result: (entry) => (entry.outcome !== 'won' ? '未クリア' : isFlawless(entry) ? '完璧' : `クリア（${slips(entry)}）`),
  shared(entry) {
    const { day, level, grade, kings: given = 0 } = entry.score;
    const name = day ? play.day(makeDay(day)) : level ? play.level(level) : grade && play.grade(grade);
    const how = `${'👑'.repeat(given)} ${kingmaker.result(entry)}${entry.origin === 'replay' ? '、再挑戦' : ''}`;
    return [name, entry.outcome === 'won' ? how : 'すべての時刻を金にできる？'].filter(Boolean).join('・');
  },

  keys: {
    hour: 'その時刻に王冠を置く、または戻す',
    look: '「見る」と「王冠」の切り替え',
    pencil: '「除外」と「王冠」の切り替え',
  },
};
