import type { Hint } from '../../analysis/kingmaker/hint.ts';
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

function hint({ kind, hours, loops, through }: Hint, kingsLeft: number): Saying {
  const named = all(hours);
  const [crown, ruleOut] = [`${named}に王冠を`, `${named}は除外`];
  const unbroken = loops.length > 1 ? '残りのキングでは、これらの輪を切れません。' : 'この輪にキングを置けません。';
  const asMuch = `${through}時に置けば足ります。`;
  const sayings: Record<Hint['kind'], Saying> = {
    loop: ['互いを待っている', `${named}のどれかにキングが必要です。`],
    'two-loops': ['輪は2つ、キングは1枚', '最後のキングで両方を切ります。'],
    try: ['頭の中で試そう', `${named}のどれかにキングが必要です。それぞれ、どの輪が残る？`],
    'dead-end': ['キングの場所が違う', loops.length ? unbroken : 'ここからは解けません。'],
    misplaced: [`${named}のキングを戻そう`, 'ほかの場所で必要です。'],
    'wrong-marks': [
      '除外の印に誤りがある',
      loops.length ? 'この輪にはキングが必要なのに、全部除外されています。' : '除外した時刻にキングが必要です。',
    ],
    'wrong-mark': [`${named}を考え直そう`, '除外すべきではないので、印を消しました。'],
    'waits-for-itself': [crown, '自分自身を待っているので、ほかの方法では金になりません。'],
    'last-on-loop': [crown, 'この輪のほかの時刻は除外済みです。'],
    'lone-loop': [crown, 'この輪はほかの輪と重ならないので、どの時刻でも構いません。'],
    crossing: [crown, '両方の輪に乗る時刻は、もうここだけです。'],
    answer: [crown, '短い理由はありませんが、解につながります。'],
    'separate-loops': [
      '残りは除外',
      kingsLeft > 1
        ? `この${kingsLeft}つの輪に1枚ずつ必要なので、ほかの時刻には置けません。`
        : '最後のキングは、この輪に置くしかありません。',
    ],
    'leads-only-to': [ruleOut, `${named}を通る輪は必ず${through}時へ進みます。${asMuch}`],
    'reached-only-from': [ruleOut, `${named}を通る輪は必ず${through}時から来ます。${asMuch}`],
    'leaves-too-many': [ruleOut, `そこに置くと、${unbroken}`],
  };
  return sayings[kind];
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
  hint,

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
  pickGrade: '好きな難度で続けよう',
  levels: 'レベル一覧',
  lessons: 'レッスン',
  today: '今日のパズル',
  endless: 'もう1問',
  anotherOf: (grade) => `難度${grade}をもう1問`,
  marks: { solved: 'クリア', flawless: '完璧' },
  tally: (solved, of, flawless) => `${of}問中${solved}問クリア・完璧${flawless}問`,
  needs: (given) => `キング${given}枚`,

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
  help: {
    wait: '時刻は、カードが示す時刻を待ちます。それがすべて金になると、自分も金になります。12の時刻をすべて金にしよう。',
    crown: '時刻をタップして王冠を置くと、すぐ金になり、金が広がります。もう一度タップするとキングが戻ります。',
    loop: '互いを待つ時刻は輪になり、どの輪にもキングが必要です。枚数はぎりぎりなので、輪が交わる所を探そう。',
    tools: '「見る」は時刻の矢印を表示し、「除外」は印を付けます。マウスでは、指すと矢印、右クリックで除外です。',
    flawless: 'ヒントも置き直しもなければ「完璧」です。見るのも印を付けるのも自由で、時間制限はありません。',
    why: '王冠は、その山の一番下に置いたキングです。すべて金なら、見えているカードがどちらの順でも「時計」は成功します。',
  },
};
