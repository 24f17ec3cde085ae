import { rankOf } from '../../cards/card.ts';
import type { Method } from '../../cards/hand-shuffle.ts';
import type { Messages } from '../messages.ts';
import { cardName, hourName, number, percent } from './grammar.ts';

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)}秒`;
  return seconds < 6000 ? `${Math.round(seconds / 60)}分` : `${number(seconds / 3600)}時間`;
}

const shuffled = (method: Method, times: number) => `${method === 'riffle' ? 'リフル' : 'オーバーハンド'}${times}回後`;

export const odds: Messages['odds'] = {
  title: '勝つ確率',
  steps: {
    try: '試してみる',
    length: 'どこまで進む？',
    wait: 'いつ勝てる？',
    why: 'なぜ？',
    class: 'クラスで実験',
    shuffle: '切り方',
  },
  labels: {
    games: 'ゲーム数',
    wins: '勝った数',
    from: '最初の配札',
    deal: '配札',
    rate: '勝率',
    low: '範囲の下限',
    high: '範囲の上限',
    turned: 'めくった枚数',
    share: 'ゲームの割合',
    exact: '理論上の確率',
    within: '勝つ確率',
    order: '順番',
    card: 'カード',
    hour: '時刻',
    target: '矢印の先',
    shuffles: '切った回数',
  },
  table: '表で見る',
  formula: '数式で見る',
  copyLink: 'リンクをコピー',
  copied: 'リンクをコピーしました。',
  link: 'この実験へのリンク',
  download: 'CSVを保存',
  playGames: '新しく試す回数',
  chooseDeals: '配札を選ぶ',
  run: '実行',
  stop: '中止',
  starting: '配っています…',
  stopped: '途中で止めました。ここまでの結果は有効です。',
  failed: '実行できませんでした。ページを再読み込みして、もう一度お試しください。',
  deals: (first, last) => `配札 ${number(first)}〜${number(last)}`,
  result: (wins, games) => `${number(games)}回中${number(wins)}勝`,
  agrees: (exact) => `13分の1（${exact}）に合う結果です。`,
  disagrees: (exact) => `13分の1（${exact}）から珍しく大きく外れました。実験20回に1回ほどは、偶然こうなります。`,
  interval: (low, high) => `この結果だけから推定すると、確率はおそらく${low}〜${high}です。`,
  oneIn13: '13分の1',
  band: 'ふつうの範囲（実験20回中19回）',
  magnified: '範囲の右端の拡大図',
  rateChart: 'ゲーム数と勝率の移り変わり',
  tiles: '1マスが1ゲームで、数字はめくった枚数です。選ぶと自分で遊べます。',
  tile: (deal, turned) => `${turned}枚めくって${turned === 52 ? '勝ち' : '負け'}：配札 ${number(deal)}`,
  tryFormula:
    '範囲は、正確二項検定で「ふつう」となる結果です。n回後はおよそ p ± 1.96 × √(p(1 − p)/n) で、p = 1/13 です。回数を100倍にすると、幅は10分の1になります。確率の推定には、クロッパーとピアソンの95%信頼区間を使っています。',
  progress: (games, secondsLeft) => `${number(games)}回終了。残り約${duration(secondsLeft)}。`,
  meanTurned: (games) => `めくった枚数の平均（${number(games)}回）`,
  nearMiss: (share, least) =>
    `惜しい負けはよくあることです。全ゲームの${percent(share)}で${least}枚以上めくれます。理論上の平均は42.4枚です。`,
  lengthChart: 'めくった枚数ごとのゲーム数',
  lost: '負け',
  won: '勝ち',
  lengthFormula:
    'ちょうどk枚で終わるのは、k枚目がキングで、ほかの3枚がそれより前に出るときです。確率は C(k − 1, 3) / C(52, 4) です。',
  within: (games) => `${number(games)}回以内に勝つ確率`,
  waits: (half, most, nearlyAll) =>
    `半数の人は${half}回以内、10人中9人は${most}回以内、100人中99人は${nearlyAll}回以内に勝ちます。`,
  neverDue: '「そろそろ勝つはず」はありません。何回負けても、次に勝つ確率は13分の1です。',
  waitFormula:
    'n回続けて負ける確率は (12/13)ⁿ なので、n回以内に勝つ確率は 1 − (12/13)ⁿ です。勝つまでの平均は13回です。',
  show: '表示',
  aWin: '勝つ例',
  aLoss: '負ける例',
  openDeal: 'この配札で遊ぶ',
  line: 'カードを1列に並べる',
  lineProof: [
    'めくった順にカードを並べます。まだ見ていないどのカードも同じように出るので、この列はよく切ったトランプと同じです。',
    'ゲームは4枚目のキングで終わります。勝つのは、それが52枚の最後のときだけです。',
    'よく切ったトランプの最後がキングになるのは、13回に1回です。',
  ],
  lineResult: (turned) =>
    `この例では、4枚目のキングが${turned === 52 ? '最後なので勝ち' : `${turned}番目なので負け`}です。`,
  lineFormula: '52枚のどれが最後になるのも同様に確からしく、キングは4枚なので、4/52 = 1/13 です。',
  arrows: '矢印で考える',
  arrowsProof: [
    '各時刻から、その一番下のカードの行き先へ矢印を引きます。',
    '輪になった時刻は、いつまでも互いを待ち続けます。輪がなければ必ず勝ち、あれば必ず負けます。',
    '輪のない配札は13回に1回。始める前から、この12枚で勝負は決まっています。',
  ],
  arrowsResult: (loops) =>
    loops === 0 ? 'この例では、どの時刻も中央につながるので勝ちです。' : `この例では、輪が${loops}個あるので負けです。`,
  arrowsFormula:
    '輪について包除原理で数えます。2つ以上の時刻を通る輪の組は打ち消し合い、自分自身を指す時刻だけが残るので、1 − 12 × 4/52 = 1/13 です。',
  classIntro: '本物のトランプで遊び、みんなの結果を合計して入力しましょう。',
  check: '調べる',
  fair: '偶然で説明できる結果です',
  tooMany: '珍しいほど勝ちが多いです',
  tooFew: '珍しいほど勝ちが少ないです',
  usual: (games, low, high) => `よく切って${number(games)}回遊ぶと、ふつうは${number(low)}〜${number(high)}勝です。`,
  tail(wins, side, chance) {
    const event = {
      none: '1回も勝てない',
      all: '全勝する',
      more: `${number(wins)}勝以上になる`,
      fewer: `${number(wins)}勝以下になる`,
    };
    return `${event[side]}確率は${chance < 0.001 ? '0.1%未満' : percent(chance, 1)}です。`;
  },
  unusual: '偶然かもしれません。よく切ったか、毎回4枚目のキングで止めたかも確かめましょう。',
  classChart: '勝った数ごとの確率',
  usualWins: 'ふつう',
  rareWins: '珍しい',
  ourWins: 'みんなの結果',
  classFormula:
    '正確二項検定です。n回中k勝する確率は C(n, k) × (1/13)ᵏ × (12/13)ⁿ⁻ᵏ です。下側または上側の2.5%に入る結果を「珍しい」とします。',
  notLuck: '偶然とは考えにくい結果です。切り方、数え方、ルールを確かめましょう。',
  seeShuffles: '切り方が足りないとどうなる？',

  teach: '授業で使う',
  stepper: { back: '1つ戻る', forward: '1つ進む', play: '最後まで進める', pause: '一時停止', again: '最初から' },
  bottomCards: 'これが一番下の12枚です。',
  arrow: (hour, card) => `${hourName(hour)}の${cardName(card)}は${hourName(rankOf(card))}を指します。`,

  shuffles: {
    intro: '遊んだ後のカードは数の順にそろっています。少ししか切らないと、どうなるでしょう。',
    method: '切り方',
    methods: { riffle: 'リフル', overhand: 'オーバーハンド' },
    pack: '最初の並び',
    packs: { ranks: 'エースが上', reversed: 'キングが上', suits: 'マーク別' },
    chart: '切った回数ごとの勝率',
    fair: 'よく切れば13分の1',
    wonAfter: (method, times) => (times ? `${shuffled(method, times)}の勝率` : '切らないときの勝率'),
    mixing: (method, times) => `${times ? shuffled(method, times) : 'そろった状態'}。金色がキング。`,
    morals: {
      riffle: '13分の1に近づくには、リフルがおよそ7回必要です。',
      overhand: 'オーバーハンドでは隣どうしが離れにくく、10回でもまったく足りません。',
    },
    notCharted: (asked) => `リンクの「${asked}」は、このグラフにはありません。`,
    formula: (games) =>
      `棒1本が${number(games)}回分です。リフルはギルバート・シャノン・リーズのモデルで、二項分布で2つに分け、残り枚数に比例した確率で1枚ずつ落とします。オーバーハンドは、各すき間を確率1/5で区切り、束の順序を逆にします。`,
  },

  problem(problem) {
    switch (problem.kind) {
      case 'bad-games':
        return `ゲーム数は1〜${number(problem.most)}の整数にしてください。`;
      case 'bad-first-deal':
        return `最初の配札は1〜${number(problem.most)}の整数にしてください。`;
      case 'past-last-deal':
        return `この回数では、最後の配札（${number(problem.most)}）を超えてしまいます。`;
      case 'bad-wins':
        return '勝った数は0以上の整数にしてください。';
      case 'more-wins-than-games':
        return '勝った数がゲーム数を超えています。';
      case 'no-exact-odds':
        return 'このゲームの正確な確率はわかっていません。シミュレーションで推定してください。';
    }
  },
};
