import type { Hint } from '../../analysis/kingmaker/hint.ts';
import type { Saying } from '../en/kingmaker.ts';
import type { Messages } from '../messages.ts';
import { hourName, list } from './grammar.ts';

const all = (hours: readonly number[]) => list(hours.map(hourName));

export const coaching: Messages['coaching'] = {
  hint({ kind, hours, loops, through }, kingsLeft) {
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
