// Japanese, model-translated.
import { at, type Card, KING, rankOf, suitOf } from '../../cards/card.ts';
import type { DeckProblem } from '../../cards/deck-problem.ts';
import { CENTRE, isHour, type PileName, pileNumber } from '../../games/table.ts';
import { grammarOf } from '../grammar.ts';
import type { Messages } from '../messages.ts';

const { number, percent, list } = grammarOf('ja');

const RANKS = 'エース 2 3 4 5 6 7 8 9 10 ジャック クイーン キング'.split(' ');
const SUITS = { C: 'クラブ', D: 'ダイヤ', H: 'ハート', S: 'スペード' };
// Learn spells its numbers out, because a reading depends on the counter: 4 is よん, but 4時 is よじ.
const NUMBERS = 'いち に さん よん ご ろく なな はち きゅう じゅう じゅういち じゅうに'.split(' ');
const TIMES = 'いちじ にじ さんじ よじ ごじ ろくじ しちじ はちじ くじ じゅうじ じゅういちじ じゅうにじ'.split(' ');
const THINGS = 'ひとつ ふたつ みっつ よっつ いつつ むっつ ななつ やっつ ここのつ じゅっこ じゅういっこ'.split(' ');
const ORIGINS = {
  random: 'ランダムな配札',
  daily: '今日の配札',
  chosen: '選んだ配札',
  replay: 'やり直し',
  arranged: '用意された配札',
};
const NEWER = '新しいバージョンのClock Solitaireで保存されたものです。更新してから、もう一度お試しください。';
const MOST_NAMED = 6;

const rankName = (rank: number) => at(RANKS, rank - 1);
const cardName = (card: Card) => `${SUITS[suitOf(card)]}の${rankName(rankOf(card))}`;
const hourName = (hour: number) => (hour === CENTRE ? '中央' : `${hour}時`);
const pileName = (pile: PileName) => (isHour(pile) ? hourName(pileNumber(pile)) : `${pileNumber(pile)}列目`);
const goesTo = (rank: number) => `${rankName(rank)}は${hourName(rank)}へ`;
const toGondola = (rank: number) => `${rankName(rank)}は${rank}番ゴンドラへ`;
const lastKing = (suits: number) => (suits === 1 ? 'キング' : `${suits}枚目のキング`);
const ring = (loop: readonly number[]) => [...loop, loop[0]].join('→');

const isNumeral = (rank: number) => rank > 1 && rank <= 10;
const spokenRank = (rank: number) => at(isNumeral(rank) ? NUMBERS : RANKS, rank - 1);
/** Without the particles は and へ, which a voice can misread among kana. */
const way = (rank: number) =>
  `${spokenRank(rank)}${isNumeral(rank) ? 'の カード' : ''}を、${rank === KING ? 'まんなか' : at(TIMES, rank - 1)}に おこう。`;

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)}秒`;
  return seconds < 6000 ? `${Math.round(seconds / 60)}分` : `${number(seconds / 3600)}時間`;
}

function deckFault(problem: DeckProblem): string {
  switch (problem.kind) {
    case 'no-deck':
      return 'カードが見つかりません。';
    case 'not-text':
      return 'テキストファイルではありません。テキストかCSVで保存してください。';
    case 'long-paste':
      return '長すぎます。上限は1 MBです。';
    case 'long-line':
      return 'この行は長すぎます。上限は1 MBです。';
    case 'long-json':
      return 'このJSONは長すぎます。上限は64 MBです。';
    case 'bad-json':
      return 'JSONが壊れているか、「deck」も「cards」もありません。';
    case 'needs-suits':
      return 'このゲームにはマークが必要ですが、数字しかありません。';
    case 'uneven-pile':
      return '山は4枚ずつにしてください。';
    case 'stray-mark':
      return '単独の#はUVaファイルの終わりの印で、この形式は一番下のカードから並べます。順序を選んでやり直してください。';
    case 'unknown-card':
      return `「${problem.word}」はカードではありません。AS（スペードのエース）、10H（ハートの10）、Q♣のように書いてください。`;
    case 'joker':
      return `「${problem.word}」はジョーカーです。ジョーカーは抜いてください。`;
    case 'knight':
      return `「${problem.word}」はナイトです。このトランプにはありません。`;
    case 'numbering':
      return `「${problem.word}」は0〜12や1〜52の番号のようです。1（エース）から13（キング）で書いてください。`;
    case 'no-suit':
      return `ほかのカードにはマークがありますが、「${problem.word}」にはありません。`;
    case 'misnumbered':
      return `「${problem.word}」はカードでも次の番号でもありません。番号つきの行と列は番号順に並べてください。`;
    case 'wrong-cards': {
      const { cards, repeated, missing } = problem;
      const faults = repeated.slice(0, MOST_NAMED / 2).map(({ card, times }) => `${card}が${times}枚あります。`);
      if (cards !== 52) faults.unshift(`カードが52枚ではなく${number(cards)}枚です。`);
      if (missing.length > 0 && missing.length <= MOST_NAMED) faults.push(`${list(missing)}がありません。`);
      return faults.join('');
    }
  }
}

export const messages: Messages = {
  calm: {
    about: '時計がひとりでに進みます。キーかタップで操作ボタンが戻ります。',
    showControls: '操作ボタンを表示',
    goOn: '続ける',
    leave: '終わる',
  },
  cards: { rank: rankName, card: cardName, hour: hourName },
  decks: {
    label: '52枚のカードを入力または貼り付け',
    openFile: 'ファイルを開く',
    order: '順序',
    orders: { 'top-first': '一番上から', 'bottom-first': '一番下から', piles: '1時から山ごと' },
    understood: '読み取ったカード',
    repeated: (card) => `${card}、重複`,
    missing: '足りないカード',
    soFar: (cards) => `52枚中${cards}枚。`,
    whole: '52枚そろいました。',
    several: (decks) => `${number(decks)}組のうち、最初の1組です。`,
    ranksOnly: 'マークは自動で付けます。「大時計」ではマークの指定が必要です。',
    problem: (problem) => ('line' in problem ? `${problem.line}行目：` : '') + deckFault(problem),
    notice(notice) {
      switch (notice.kind) {
        case 'uva':
          return '最後の#はUVaファイルの印なので、一番下のカードから読みました。';
        case 'maybe-uva':
          return '13枚ずつ4行なのでUVaファイルかもしれませんが、一番上のカードから読みました。';
        case 'maybe-piles':
          return '4枚ずつ13行なので山ごとの並びかもしれませんが、1組の並びとして読みました。';
        case 'skipped':
          return `${notice.line}行目はカードではないので飛ばしました。`;
      }
    },
  },
  ferris: {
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
  },
  games: {
    clock: { name: '時計', about: '4枚目のキングが出る前に、カードをそれぞれの時刻へ。', odds: '勝てるのは13回に1回' },
    peek: {
      name: 'のぞき見',
      about: '一番下のカードを見て、時計が完成するようにキングを動かします。',
      odds: '必ず解けます',
    },
    ferris: { name: '観覧車', about: '時間内に乗客を助け出しましょう。', odds: '間に合えば3回に1回勝てます' },
    watch: { name: '懐中時計', about: '一度だけ復活できる「時計」。', odds: '最善の選択で勝率37%' },
    grandfather: {
      name: '大時計',
      about:
        '全部表向きで考えるゲーム、グランドファーザーズ・クロック。「時計」もよくこの名で呼ばれますが、別のゲームです。',
      odds: '配札の98%は解けます',
    },
  },
  grandfather: {
    aim: '時刻の数まで、同じマークを順に重ねよう。',
    progress: (home, all) => `${all}枚中${home}枚`,
    moved: (card, size, to) => `${cardName(card)}${size > 1 ? `とほか${size - 1}枚` : ''}を${pileName(to)}へ。`,
    uncovered: (column, card) => `${column}列目は${card ? cardName(card) : '空き'}です。`,
    needs: (hour, card) => (card ? `${hour}時に次に置くのは${cardName(card)}。` : `${hour}時が完成。`),
    column: (column, held) =>
      held.length ? `${column}列目：手前から、${list(held.map(cardName))}。` : `${column}列目は空きです。`,
    canGo: (card, to) => `${cardName(card)}は${list(to.map(pileName))}に置けます。`,
    cannotGo: (card, to) => `${cardName(card)}は${pileName(to)}に置けません。`,
    cannotMove: (card) => `${cardName(card)}は動かせません。`,
    hint: (card, to) => `${cardName(card)}を${pileName(to)}へ。`,
    verdict: { winnable: 'まだ勝てます。', unwinnable: 'もう勝てません。', unknown: '調べきれませんでした。' },
    neverWinnable: '最初から勝てない配札でした。',
    wentBack: (moves) => `${moves}手戻りました。ここからなら勝てます。`,
    finishing: 'ここまで来れば大丈夫。',
    won: '時刻がそろった！',
    wonDetail: (moves) => `${moves}手で勝ちました。`,
    stuck: '手詰まりです',
    stuckDetail: (left) => `残りの${left}枚は、どれも時刻に置けません。`,
    run: (card, above, column) => `${column}列目：${cardName(card)}とほか${above}枚。`,
    lies: (column, above) => `${column}列目にあり、上に${above}枚あります。`,
    listen: 'Sキーで場を読み上げます。',
    searching: '調べています…',
    stop: '中止',
    check: '勝てる？',
    goBack: '巻き戻す',
    winnableOnly: '勝てる配札だけ配る',
    help: {
      hours: '各時刻に、その時刻の数になるまで同じマークを小さい順に重ねます。12か所すべて完成すれば勝ちです。',
      needs: '金色の札は、その時刻に次に置くカードです。キングの次はエース。時刻に置いたカードは動かせません。',
      columns: '列の手前のカードは、1つ大きいカードの上に移せます。マークは問いません。キングはエースに置けません。',
      empty: '空いた列にはどのカードでも置けます。続いたカードは、1枚ずつでも移せるならまとめて動かせます。',
      input:
        'カードと行き先を順にタップするか、ドラッグします。2回タップすると時刻へ送れますが、小さいカードの置き場に必要かもしれないので、よく考えて。',
      solver: 'ヒントに従えば必ず勝てます。勝ち筋がないときは、「巻き戻す」で勝てる最後の局面に戻れます。',
    },
  },
  help: {
    clock: {
      turn: '時計の形に12の山、中央に1つの山があります。まず中央の一番上をめくります。',
      slide: 'そのカードを、同じ数の時刻の山の下に表向きで入れます。その山の一番上をめくり、これを繰り返します。',
      courts: 'エース（A）は1、ジャック（J）は11、クイーン（Q）は12。キング（K）は中央に置きます。',
      kings: 'キングは3枚目までは大丈夫。4枚目が出たら終わりで、それが最後の1枚なら勝ちです。',
      input:
        'カードか時刻をタップするか、ドラッグするか、スペースキーを押します。選ぶことは何もなく、13回に1回成功します。',
      history:
        '英語ではClock Patience、Travellers、Hidden Cards、Sundial、Four of a Kindとも呼ばれます。19世紀からイギリスの本に載っていて、まだ字の読めない子どもにカードの数を教えるのに使われました。',
    },
    keysTitle: 'キー操作',
    space: 'スペース',
    enter: 'Enter',
    keys: {
      main: 'メインのボタンを押す',
      hear: 'カードをもう一度聞く（終了後は配り直す）',
      move: '場の中で、山から山へ移動',
      press: 'その山を選ぶ',
      send: 'カードをその山へ送る',
      column: 'その列を選ぶ',
      putDown: 'カードを戻す',
      undo: '1手戻す',
      redo: '1手進む',
      pause: '自動プレイ／一時停止',
      why: '負けた理由を見る',
      check: 'まだ勝てるか調べる',
      back: '勝てる局面まで巻き戻す',
      list: 'この一覧',
    },
    credits: '絵札の絵：Adrian Kennard。ゲームの記録はこの端末だけに保存されます。',
    licences: 'ライセンス',
  },
  learn: {
    about: 'まだ字が読めないお子さん向けです。「スタート」を押して渡してください。',
    start: 'スタート',
    resume: '前回の続きから',
    help: '置く場所を教える',
    helps: { always: 'いつも', later: '困ったとき', never: 'なし' },
    suits: 'マークの数',
    comesOut: '必ず成功するゲーム',
    arranged: '用意された配札',
    practice: '練習が必要なカードは？',
    noVoice: 'この端末には日本語の音声がないため、絵とチャイムで案内します。',
    stop: '練習をやめる',
    keepPlaying: '続ける',
    hello: 'あそぼう！',
    begin: 'まんなかの カードを おしてね。',
    where: 'どこに おくのかな？',
    ask: (rank) => `${spokenRank(rank)}。どこに おくのかな？`,
    way,
    tell: (rank) => `${spokenRank(rank)}。${way(rank)}`,
    count: 'かぞえてみよう。',
    countOn: 'じゅうから かぞえよう。',
    number: (step) => at(NUMBERS, step - 1),
    crown: 'おうかんを さがしてね。',
    time: (hour) => `${at(TIMES, hour - 1)}だよ！`,
    wellDone: 'よくできました！',
    finished(hours) {
      if (hours === 0) return 'キングが おうちに かえったよ。';
      return hours === 12 ? 'とけいが ぜんぶ できたね！' : `じかんが ${at(THINGS, hours - 1)} そろったね！`;
    },
    again: 'もういっかい',
  },
  odds: {
    title: '勝つ確率',
    steps: {
      try: '試してみる',
      length: 'どこまで進む？',
      wait: 'いつ勝てる？',
      why: 'なぜ13分の1？',
      class: 'クラスで実験',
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
      'n回後の範囲は p ± 1.96 × √(p(1 − p)/n) で、p = 1/13 です。回数を100倍にすると、幅は10分の1になります。確率の推定には、ウィルソンの95%信頼区間を使っています。',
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
      loops === 0
        ? 'この例では、どの時刻も中央につながるので勝ちです。'
        : `この例では、輪が${loops}個あるので負けです。`,
    arrowsFormula:
      '輪について包除原理で数えます。2つ以上の時刻を通る輪の組は打ち消し合い、自分自身を指す時刻だけが残るので、1 − 12 × 4/52 = 1/13 です。',
    classIntro: '本物のトランプで遊び、みんなの結果を合計して入力しましょう。',
    check: '調べる',
    fair: '偶然で説明できる結果です',
    tooMany: '珍しいほど勝ちが多いです',
    tooFew: '珍しいほど勝ちが少ないです',
    usual: (games, low, high) => `よく切って${number(games)}回遊ぶと、ふつうは${number(low)}〜${number(high)}勝です。`,
    tail: (wins, orMore, chance) =>
      `${number(wins)}勝${orMore ? '以上' : '以下'}になる確率は${chance < 0.001 ? '0.1%未満' : percent(chance, 1)}です。`,
    unusual: '偶然かもしれません。よく切ったか、毎回4枚目のキングで止めたかも確かめましょう。',
    classChart: '勝った数ごとの確率',
    usualWins: 'ふつう',
    rareWins: '珍しい',
    ourWins: 'みんなの結果',
    classFormula:
      '正確二項検定です。n回中k勝する確率は C(n, k) × (1/13)ᵏ × (12/13)ⁿ⁻ᵏ です。下側または上側の2.5%に入る結果を「珍しい」とします。',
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
  },
  peek: {
    title: 'キングをどこへ？',
    aim: '一番下のカードと交換して、どの時刻もキングにつなげよう。',
    chosen: (king) => `${cardName(king)}と交換する、一番下のカードを選ぼう。`,
    chooseKing: '先にキングを選んでください。',
    king: (king, hour) => `${cardName(king)}、${hourName(hour)}`,
    bottom: (card, hour) => `${hourName(hour)}の一番下：${cardName(card)}`,
    exchanged: (king, hour, card) => `${cardName(king)}を、${hourName(hour)}の${cardName(card)}と交換しました。`,
    score: (exchanges, par) => `交換${exchanges}回・最少${par}回`,
    start: 'スタート',
    arrowsTitle: '矢印をたどろう',
    arrows: '矢印は、一番下のカードの行き先を指しています。',
    arrowList: (arrows) => `${list(arrows.map((pile, i) => `${i + 1}時から${hourName(pile)}`))}。`,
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
  },
  play: {
    deal: (name) => `配札 ${name}`,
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
    standing: (turned, all, kings, suits) =>
      `${all}枚中${turned}枚をめくり、中央のキングは${suits}枚中${kings}枚です。`,
    kingTurned: (kings, suits) => `${kings}枚目のキング。${kings === suits - 1 ? '残りは1枚です。' : ''}`,
    hourFinished: (hour) => `${hourName(hour)}が完成。`,
    pile: (hour, placed, faceDown) => `${hourName(hour)}：置いたカード${placed}枚、裏向き${faceDown}枚`,
    pileShowing: (pile, faceUp, inPlay) =>
      pile +
      (faceUp.length ? `、表向きは${list(faceUp.map(cardName))}` : '') +
      (inPlay ? `、めくったカードは${cardName(inPlay)}` : ''),
    headed: (title, detail) => `${title}${/[。！？]$/.test(title) ? '' : '。'}${detail}`,
    putDown: '元に戻しました。',
    undone: '1手戻しました。',
    won: '時計が鳴った！',
    wonDetail: (all) => `${all}枚すべてそろって、あなたの勝ち。13回に1回の幸運です。`,
    lost({ waiting, suits }) {
      if (waiting === 1) return 'あと1枚だった！';
      return waiting <= suits + 1 ? '惜しい！' : '時計が止まった';
    },
    lostDetail: ({ waiting, suits, finished }) =>
      `${waiting}枚を残して${lastKing(suits)}。` +
      (finished.length ? `12か所中${finished.length}か所が完成。` : '完成した時刻はなし。'),
    why: (loops) => (loops === 1 ? '原因は輪でした' : `原因は${loops}個の輪`),
    whyDetail: (loops) =>
      loops.flat().length === 1
        ? `${hourName(at(loops.flat(), 0))}の一番下は、そこに置くカード。それ自身が出ないとめくれません。`
        : `一番下のカードが互いを待ち、キングに届きません：${list(loops.map(ring))}`,
  },
  problems: {
    deal(problem) {
      switch (problem.kind) {
        case 'unknown-deal':
          return `「${problem.name}」という配札はありません。482113907のような番号か、pysol:7、dailyを試してください。`;
        case 'deal-out-of-range':
          return `配札「${problem.name}」はありません。番号は${problem.first}から${problem.last}までです。`;
        case 'no-such-date':
          return `「${problem.name}」は正しい日付ではありません。daily:2027-01-31のように書いてください。`;
        case 'undated-daily':
          return 'ここでは、daily:2027-01-31のように日付が必要です。';
        case 'broken-deck-name':
          return `「${problem.name}」ではカードが1組そろいません。一部が切れたか、変わったのかもしれません。`;
        case 'no-next-deal':
          return `「${problem.name}」の次の配札はありません。`;
      }
    },
    game(problem) {
      switch (problem.kind) {
        case 'illegal-move':
          return `「${problem.move}」は、ここではできない手です。`;
        case 'unknown-game':
          return `「${problem.name}」というゲームはありません。あるのは${list(problem.games)}です。`;
        case 'bad-riders':
          return `「${problem.riders}」は乗客に指定できません。「1,3」のように、1〜12のゴンドラを重複なく1つ以上指定してください。`;
        case 'bad-seconds':
          return `「${problem.seconds}」は制限時間に指定できません。60、90、180秒か、制限なしの0を選んでください。`;
        case 'short-deck':
          return `このゲームには52枚すべてが必要ですが、${problem.cards}枚しかありません。`;
      }
    },
  },
  saves: {
    problem(problem) {
      switch (problem.kind) {
        case 'not-a-save':
          return 'セーブデータではありません。';
        case 'newer':
          return NEWER;
        case 'damaged':
          return `セーブデータが壊れています。「${problem.field}」がないか、正しくありません。`;
        case 'illegal-saved-move':
          return `セーブデータが壊れています。${problem.place}手目の「${problem.move}」はできない手です。`;
      }
    },
    backupProblem(problem) {
      switch (problem.kind) {
        case 'not-a-backup':
          return 'Clock Solitaireのバックアップではありません。書き出した.jsonファイルを選んでください。';
        case 'cut-short':
          return 'バックアップが途中で切れているか、壊れています。何も読み込んでいません。';
        case 'too-large':
          return '64 MBを超えているため、このアプリのバックアップではありません。';
        case 'newer':
          return NEWER;
        case 'damaged-backup':
          return `バックアップの「${problem.field}」がないか、正しくありません。何も読み込んでいません。`;
        case 'damaged-game':
          return `バックアップの${number(problem.place)}件目のゲームが壊れています。何も読み込んでいません。`;
      }
    },
    trouble: (kind) =>
      kind === 'unsaved'
        ? '今はこのブラウザにゲームを保存できません。遊ぶことはできます。'
        : '読めないセーブデータが1件あり、別に取り分けました。ほかは無事です。',
  },
  settings: {
    title: '設定',
    theme: 'テーブル',
    themes: { system: '自動', light: 'ライト', dark: 'ダーク', contrast: '高コントラスト' },
    back: 'カードの裏',
    backs: { navy: '紺', claret: 'えんじ', plum: '紫', teal: '青緑' },
    layout: '並べ方',
    layouts: { dial: '文字盤', rows: 'トラベラーズ（横並び）' },
    sound: '音',
    fourColours: 'マークを4色にする',
    largeIndices: '数字を大きくする',
    lessMotion: '動きを減らす',
    letterKeys: '文字キーと数字キーで操作',
    language: '言語',
  },
  sharing: {
    share: '共有',
    title: 'この配札を共有',
    message: 'メッセージとリンク',
    code: 'リンクのQRコード',
    copy: 'コピー',
    copied: 'コピーしました。',
    copyByHand: 'メッセージを選択しました。コピーしてください。',
    localOnly: 'このリンクは、このコンピューターでしか開けません。',
    tellEnding: '結果も伝える',
    invitation: 'あなたは成功するかな？',
    playedIn: (time) => `私のタイムは${time}。あなたは成功するかな？`,
    scored: (exchanges, par) => `交換${exchanges}回で解けました。最少は${par}回です。`,
    wonIn: (time) => `タイム${time}で勝ちました！`,
    lostWith: (cards) => `残り${cards}枚で負けました。`,
    updateReady: '新しいバージョンがあります。',
    update: '更新',
  },
  shell: {
    pageTitle: (screen) => `${screen} · Clock Solitaire`,
    games: 'ゲーム',
    playGame: (game) => `「${game}」で遊ぶ`,
    learn: 'れんしゅう',
    calm: 'ながめる',
    odds: '確率',
    statistics: '成績',
    howToPlay: '遊び方',
    mute: '消音',
    menu: 'メニュー',
    close: '閉じる',
    table: '場',
    readTable: '場を読み上げる',
    faceDown: '裏向きのカード',
    turnCard: 'めくる',
    placeCard: '置く',
    dealAgain: '次を配る',
    undo: '戻す',
    redo: '進む',
    auto: '自動',
    pause: '一時停止',
    replay: 'もう一度',
    why: 'なぜ？',
    hint: 'ヒント',
    playHint: '動かす',
    paused: '一時停止しました。',
    speed: '自動プレイの速さ',
    speeds: ['とても遅い', '遅い', 'ふつう', '速い', 'ほぼ一瞬'],
    newDeal: '配り直す',
    replayDeal: '同じ配札でもう一度',
    daily: '今日の配札',
    ownDeck: '自分のトランプを使う',
    goToDeal: '配札の番号を指定',
    go: '開く',
    badLink: 'このリンクは開けません',
    noSuchScreen: (name) => `「${name}」というゲームや画面はありません。`,
    loadFailed: '読み込めませんでした。接続を確認してください。',
    tryAgain: '再試行',
  },
  statistics: {
    unavailable: 'このブラウザでは、保存したゲームを開けません。',
    empty: 'まだ記録がありません。',
    play: '遊ぶ',
    played: 'プレイ回数',
    won: '勝ち',
    unfinished: '途中で終了',
    streak: '現在の連勝',
    bestStreak: '最多連勝',
    nearestMiss: '一番惜しい負け',
    atPar: '最少回数で成功',
    cards: (amount) => `${amount}枚`,
    deals: '配札の種類',
    origin: (origin) => ORIGINS[origin],
    luck: 'あなたの運',
    luckCounts: '運として数えるのは、ランダムな配札の初回プレイだけです。',
    luckTotal: (won, played, expected) =>
      `${number(played)}回中${number(won)}勝です。公平な配札なら平均${number(expected, 1)}勝です。`,
    firstWin: (games) => `初勝利は${number(games)}回目でした。`,
    noWin: (games) => `${number(games)}回遊んで、まだ勝ちはありません。`,
    drought: (games) => (games ? `最後に勝ってから${number(games)}回遊びました。` : '前回は勝ちでした。'),
    usualWait: 'たいていの人がこのくらい待ちます。',
    rareWait: (players) => `ここまで待つのは${number(players)}人に1人です。`,
    rarestWait: 'ここまで待つ人は、100万人に1人もいません。',
    nextDeal: (games) => `これまでの結果に関係なく、次に勝つ確率は${games}分の1です。`,
    yourRate: 'あなたの勝率',
    fairBand: '95%の人が入る範囲',
    average: '理論上の平均',
    gamesPlayed: 'プレイ回数',
    chart: (rate, low, high) =>
      `あなたの勝率は${percent(rate, 1)}です。同じ回数を遊んだ人の95%は、${percent(low, 1)}から${percent(high, 1)}の間に入ります。`,
    percent: (share) => percent(share),
    number: (amount) => number(amount),
    ranks: '1回で置けたカード',
    practise: (ranks) =>
      ranks.length ? `練習したいカード：${list(ranks)}` : 'これまでに出たカードは、どれもよく覚えています。',
    verdicts: { known: '覚えた', practise: '要練習', unmet: 'まだ' },
    firstTries: (firstTry, placed) => `${number(placed)}回中${number(firstTry)}回`,
    history: '履歴',
    newer: '新しい方',
    older: '古い方',
    page: (pages) => `ページ（1〜${number(pages)}）`,
    lostWith: (left) => `残り${left}枚`,
    score: (exchanges, par) => `交換${exchanges}回で成功（最少${par}回）`,
    helped: '手助けあり',
    move: '手数',
    position: (move, moves) => `${moves}手中${move}手目`,
    toHour: (card, hour) => `${cardName(card)}を${hourName(hour)}へ。`,
    toColumn: (card, column) => `${cardName(card)}を${column}列目へ。`,
    previous: '前の手',
    next: '次の手',
    playDeal: 'この配札を開く',
    unreadable: 'このゲームは読み込めません。',
    backup: 'バックアップ',
    backupAbout: '記録はこのブラウザだけに保存されています。バックアップすれば、保管したり別の端末に移したりできます。',
    exportBackup: 'バックアップを書き出す',
    exportCsv: '履歴をCSVで書き出す',
    importBackup: 'バックアップを読み込む',
    working: '記録を確認しています…',
    exported: (files) => `${files}個のファイルを書き出しました。`,
    imported: (games) => (games ? `${number(games)}件のゲームを追加しました。` : 'どのゲームもすでに記録にあります。'),
    failed: 'うまくいきませんでした。保存領域がいっぱいか、使えない可能性があります。',
    erase: 'すべて消去',
    eraseWarning: 'このブラウザのゲーム、練習の記録、設定をすべて消去します。元には戻せません。',
    keep: '消さずに残す',
    erased: 'すべて消去しました。',
  },
  watch: {
    title: '復活のチャンス',
    choose: '4枚目のキングが早く出ました。裏向きの1枚と交換しよう。',
    card: (hour, depth, inPile) =>
      `${hourName(hour)}の${inPile}枚のうち、${depth ? `下から${depth + 1}枚目` : '一番下'}`,
    take: 'これを取る',
    pick: '1枚選ぶ',
    best: (hour, wins, of) =>
      `${hourName(hour)}の一番下を取ろう。勝つ確率は${of}分の${wins}（${percent(wins / of)}）。`,
    wonDetail: (exchanged) => (exchanged ? 'チャンスを生かして勝ちました。' : 'チャンスを使わずに勝ちました。'),
    lostDetail: (cards) => `${cards}枚を残して、キングがまた出ました。`,
    help: {
      clock: '遊び方は「時計」と同じです。カードをその時刻の山の下に入れ、その山の一番上をめくります。',
      exchange:
        '4枚目のキングが早く出たら、好きな裏向きのカードと交換し、そのカードで続けます。金色の線は、そのカードが山のどこにあるかを示します。',
      end: 'キングがもう一度出たら終わりで、最後の1枚なら勝ちです。どこなら一番長く出てこないか考えましょう。',
    },
  },
};
