// What the games other than Clock say. It is downloaded with the first of them that is opened.

import { rankOf } from '../../cards/card.ts';
import { isHour, type PileName, pileNumber } from '../../engine/table.ts';
import type { Hint } from '../../games/kingmaker/hint.ts';
import type { Slips } from '../../games/kingmaker/story.ts';
import type { Words } from '../../presenter/scene.ts';
import type { Messages } from '../messages.ts';
import { cardName, hourName, list, percent, rankName, ring } from './grammar.ts';
import { cards } from './table.ts';

const all = (hours: readonly number[]) => list(hours.map(hourName));

function slips({ hints, takenBack }: Slips): string {
  const some = [hints && `ヒント${hints}回`, takenBack && `置き直し${takenBack}回`];
  return list(some.flatMap((slip) => slip || [])) || '手助けあり';
}

function sayHint({ kind, hours, loops, through }: Hint, kingsLeft: number): Words {
  const named = all(hours);
  const [crown, ruleOut] = [`${named}に王冠を`, `${named}は除外`];
  const these = loops.length > 1 ? `この${loops.length}つの輪` : 'この輪';
  const tooMany = (left: number) =>
    left > 0 ? `${these}が残り、キング${left}枚では切れません。` : `${these}がキングなしで残ります。`;
  const asMuch = `ここを通る輪は必ず${through}時も通るので、${through}時に置けば足ります。`;
  const words: Record<Hint['kind'], Words> = {
    loop: { title: 'ここに輪がある', detail: `${named}のどれかにキングが必要です。` },
    misplaced: { title: `${named}のキングを戻そう`, detail: `今の置き方では、${tooMany(kingsLeft)}` },
    'wrong-mark': { title: `${named}を考え直そう`, detail: `残りの時刻では${these}を切れないので、印を消しました。` },
    'waits-for-itself': { title: crown, detail: '自分自身を待っているので、ほかの方法では金になりません。' },
    'last-on-loop': { title: crown, detail: 'この輪のほかの時刻は除外済みです。' },
    'lone-loop': { title: crown, detail: 'この輪はほかの輪と重ならないので、どの時刻でも構いません。' },
    crossing: { title: crown, detail: '両方の輪に乗る時刻は、もうここだけです。' },
    'any-will-do': { title: crown, detail: 'この輪にはキングが必要で、残るどの時刻も解につながります。' },
    'separate-loops': {
      title: '残りは除外',
      detail:
        kingsLeft > 1
          ? `この${kingsLeft}つの輪に1枚ずつ必要なので、ほかの時刻には置けません。`
          : '残る1枚のキングは、この輪に置くしかありません。',
    },
    'leads-only-to': { title: ruleOut, detail: `待つ相手は${through}時だけです。${asMuch}` },
    'reached-only-from': { title: ruleOut, detail: `ここを待つのは${through}時だけです。${asMuch}` },
    'leaves-too-many': { title: ruleOut, detail: `そこに置くと、${tooMany(kingsLeft - 1)}` },
  };
  return words[kind];
}

export const kingmaker: Messages['kingmaker'] = {
  aim: (given) => ({ title: 'すべての時刻を金に', detail: `${given}つの時刻に王冠を置こう。` }),
  lessons: {
    itself: (hour) => ({
      title: 'すべての時刻を金に',
      detail: `時刻はカードの時刻を待ちます。${hour}時は自分を待っています。押して王冠を。`,
    }),
    loop: (hours) => ({
      title: '輪にはキングが必要',
      detail: `${all(hours)}は互いを待っています。どれか1つに王冠を。`,
    }),
    fork: (hour) => ({
      title: '今度はキングが2枚',
      detail: `${hour}時にはカードが2枚。両方の時刻が金になると、金になります。`,
    }),
    crossing: { title: 'キング1枚で輪を2つ', detail: '両方の輪に乗っている時刻を探そう。' },
  },
  ideas: [
    { title: '輪をたどろう', detail: 'キングはすべての輪に乗る必要があるので、「たどる」でカードを追いましょう。' },
    { title: '輪ごとに1枚', detail: '重ならない2つの輪がキングを2枚とも使うので、ほかの時刻は除外できます。' },
    { title: '時刻を飛ばす', detail: '1つの時刻だけに待たれている時刻は、その相手に置けば足りるので除外できます。' },
    { title: '除外で輪が分かれる', detail: '除外した時刻は数えないので、そこだけで交わる2つの輪には1枚ずつ必要です。' },
    { title: '短い輪から', detail: '別々の3つの輪がキングを3枚とも使い、輪が短いほど候補が減ります。' },
    { title: '置いたと仮定する', detail: '置くと別々の輪がキングより多く残るなら、その時刻は除外できます。' },
    { title: '輪3つにキング2枚', detail: '2つずつ交わり、全部に共通の時刻がない3つの輪には、キングが2枚必要です。' },
  ],
  progress: (gold, kingsLeft) => ({ title: `12のうち${gold}が金`, detail: `キングはあと${kingsLeft}枚。` }),
  stuck: { title: 'この輪にキングがない', detail: '王冠のある時刻を押すと、キングを戻せます。' },
  noKing: 'キングが残っていません。先に1枚戻してください。',
  goldHour: 'その時刻は金なので、輪は通りません。',
  allGold: 'すべて金になった',
  hint: sayHint,

  toolsName: '時刻を押したときの動作',
  tools: { crown: '王冠', trace: 'たどる', ruleOut: '除外' },
  rubOut: '消す',
  using: { trace: '時刻を押して、カードをたどります。', ruleOut: '時刻を押して、除外したり戻したりします。' },
  waits: (hour, waits) => `${hour}時は${list(waits.map((other) => (other === hour ? '自分' : hourName(other))))}を待つ`,
  awaited: (by) => (by.length ? `${all(by)}がここを待っています。` : 'ここを待つ暗い時刻はありません。'),
  state: (hour, state) => `${hour}時は${state === 'gold' ? '金' : '王冠あり'}`,
  marked: (hour, loops, ruledOut) =>
    [hour, loops && `記録した輪${loops}つの上`, ruledOut && '除外済み'].filter(Boolean).join('、'),
  follow: 'カードをたどろう。',
  path: (path) => `ここまで：${path.map(hourName).join('から')}。`,
  loop: (loop) => `輪：${[...loop, ...loop.slice(0, 1)].map(hourName).join('から')}。`,
  kept: 'この輪を記録しました',
  needsKing: 'このどれかの時刻にキングが必要です。',
  crosses: (hours) => (hours.length ? `ほかの輪と${all(hours)}で交わります。` : 'ほかの輪とは交わりません。'),
  keptLoops: '記録した輪',
  rubbedOut: '消しました。',
  goOn: (hour) => `${hour}時へ進む`,
  crowned: (hour, spread) => `${hour}時に王冠を置きました。${spread.length ? `金が${all(spread)}に広がります。` : ''}`,
  takenBack: (hour) => `${hour}時のキングを戻しました。`,

  flawless: { title: '完璧！', detail: 'ヒントも置き直しもなし。' },
  solved: (solve) => ({ title: '解けた！', detail: `${slips(solve)}。` }),
  solvedWith: (solve) => `クリア（${slips(solve)}）`,
  unsolved: '未クリア',
  results: { solved: 'クリア', flawless: '完璧' },
  firstResult: '記録に残るのは、この最初の結果です。',
  staysFlawless: 'このレベルは「完璧」のままです。',
  figures: {
    kings: '置いた枚数',
    hints: 'ヒント',
    time: '時間',
    run: '連続日数',
    placed: (placed, needed) => `${placed}（必要${needed}）`,
  },
  numbered: (day) => `第${day}問`,
  nextDay: (hours, minutes, grade) => `次は${hours ? `${hours}時間` : ''}${minutes}分後、難度${grade}です。`,
  onReplay: '再挑戦',
  invitation: 'すべての時刻を金にできる？',

  nextLevel: '次のレベル',
  nextPuzzle: '次のパズル',
  share: '共有',
  pickGrade: '好きな難度で続けよう',
  levels: 'レベル一覧',
  lessonsName: 'レッスン',
  today: '今日のパズル',
  endless: 'もう1問',
  anotherOf: (grade) => `難度${grade}をもう1問`,
  tally: (solved, of, flawless) => `${of}問中${solved}問クリア・完璧${flawless}問`,
  bestShown: '各レベルには最高の結果を表示します。「完璧」はヒントも置き直しもなしです。',

  keys: {
    hour: { crown: '王冠を置く、または戻す', trace: 'その時刻へたどる', ruleOut: 'その時刻を除外、または戻す' },
    nextLoop: '記録した次の輪',
  },
};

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
  hub: (kings) => `13番ゴンドラ、ひつじが乗車中：キング4枚中${kings}枚`,
  wreck: (gondola) => `${gondola}番ゴンドラ：爆発済み`,
  bang: (gondola) => `ドカン！${gondola}番が爆発。`,
  shortFuse: (gondola) => `あと1枚で${gondola}番が爆発！`,
  timeLeft: (seconds) => `残り${seconds}秒。`,
  timeUp: '時間切れ！',
  timeUpDetail: '12台すべてが爆発。みんなパラシュートで脱出しました。',
  lostDetail: '乗客はパラシュートで脱出。',
  won: '全員無事！',
  wonDetail: '4枚目のキングが間に合いました。',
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
  fatal: (rank) => `4枚目の${rankName(rank)}！`,
  holdOn: 'しっかりつかまって！',
  keys: { send: 'カードをそのゴンドラへ送る', hear: 'そのゴンドラを読み上げる' },
  riddle: {
    find: '犯人を探す',
    where: '犯人はどこにいた？',
    choose: 'ゴンドラを選ぼう。',
    clue: 'ヒント',
    notHim: 'そこではありません',
    think: '考えてみよう',
    clues: ['爆発するかもしれないゴンドラに、犯人は乗るかな？', '導火線がなくて、カードが全部見えるゴンドラを探そう。'],
  },
  caller: {
    says: '電話の声：',
    begin: ['さあ、ぐるぐる回るぞ！', 'また乗りに来たのかい？', 'ドカンにぴったりの夜だ。'],
    king: ['キング1枚。まぐれだな。', 'もう2枚？あわてるな！', '3枚！最後は見つかるまい。'],
    bang: ['ドカン！いい音だ。', 'おっと、また1台。', '空っぽだったな。今回は。'],
    danger: ['ずいぶん短い導火線だ！', '高い所は好きかな？'],
    hurry: 'チクタク！チクタク！',
    lost: '私の勝ち！もう一回やるかい？',
    won: 'ふん！私は見つかるまい。',
    caught: 'いい変装だったのに！',
  },
  story: {
    arranged: 'お話：仕組まれた配り',
    again: 'お話をもう一度見る',
    pickUp: '電話に出る',
    race: '助けに行く！',
    ring: { title: 'リン、リン！', detail: '友だちが観覧車に乗ったとたん、電話が鳴りました。' },
    call: { title: '知らない声', line: 'トランプはあるかね？よし。ちょっとゲームをしよう。' },
    rules: { title: 'ゲームの名前は「時計」', line: 'カードを同じ番号のゴンドラへ送るんだ。なぜかって？今にわかる。' },
    twos: ['ほら、簡単だろう。', '2が出たね。けっこう。', 'また2だ！さあ続けて。', '2が3枚。4枚目はどうなるかな…'],
    empty: '誰も乗っていないよ。言い忘れたかな？4枚そろうとこうなる。',
    fuses: {
      title: 'ゴンドラに導火線が！',
      detail: '1番にうさぎのピップ、3番にくまのブルーノ、13番にはひつじがいます。',
    },
    terms: '先にキングを4枚見つけよう',
    promise: (seconds) => (seconds ? `そうしたら降ろしてやろう。時間は${seconds}秒だ。` : 'そうしたら降ろしてやろう。'),
  },
  help: {
    send: 'カードを同じ番号のゴンドラへ送ります。ゴンドラをタップするか、カードをドラッグするか、そのカードのキーを押します。Aは1、Jは11、Qは12、Kは13です。',
    fuse: '1枚ごとに導火線が短くなり、4枚目でゴンドラが爆発します。乗客がいたら負けです。',
    kings: 'その前にキングを4枚めくれば、全員助かります。',
    time: '最初の1枚で時間が減り始め、0になると12台すべてが爆発します。制限時間は「乗客」で変えたり、なくしたりできます。',
    credit: '高橋和希の漫画『遊☆戯☆王』第45話のゲームをもとにしています。ここでの絵と文章は独自のものです。',
  },
};

export const watch: Messages['watch'] = {
  title: '復活のチャンス',
  choose: '4枚目のキングが早く出ました。交換する山を選ぼう。',
  pile: (hour, inPile) => `${hourName(hour)}に裏向きが${inPile}枚`,
  which: 'どのカード？',
  marks: 'キングはその場所に入ります。金色の線が山の中の位置です。',
  bottom: '一番下',
  top: '一番上',
  card: (hour, depth, inPile) => `${hourName(hour)}の${inPile}枚のうち、${depth ? `下から${depth + 1}枚目` : '一番下'}`,
  otherCard: '別のカードなら勝てました',
  wouldHaveWon: (hour) => `${cards.hour(hour)}の一番下のカードなら、キングは最後に出ました。`,
  take: 'これを取る',
  openPile: 'その山を選ぶ',
  otherPile: '別の山',
  best: (hour, wins, of) => `${hourName(hour)}の一番下を取ろう。勝つ確率は${of}分の${wins}（${percent(wins / of)}）。`,
  wonDetail: (exchanged) => (exchanged ? 'チャンスを生かして勝ちました。' : 'チャンスを使わずに勝ちました。'),
  lostDetail: (cards) => `${cards}枚を残して、キングがまた出ました。`,
  help: {
    clock: '遊び方は「時計」と同じです。カードをその時刻の山の下に入れ、その山の一番上をめくります。',
    exchange:
      '4枚目のキングが早く出たら、好きな裏向きのカードと交換し、そのカードで続けます。金色の線は、そのカードが山のどこにあるかを示します。',
    end: 'キングがもう一度出たら終わりで、最後の1枚なら勝ちです。どこなら一番長く出てこないか考えましょう。',
  },
};

const pileName = (pile: PileName) => (isHour(pile) ? hourName(pileNumber(pile)) : `${pileNumber(pile)}列目`);

export const grandfather: Messages['grandfather'] = {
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
  winnableOnly: '勝てる配札だけ配る',
  keys: { column: 'その列を選ぶ', check: 'まだ勝てるか調べる', back: '勝てる局面まで巻き戻す' },
  help: {
    hours: '各時刻に、その時刻の数になるまで同じマークを小さい順に重ねます。12か所すべて完成すれば勝ちです。',
    needs: '金色の札は、その時刻に次に置くカードです。キングの次はエース。時刻に置いたカードは動かせません。',
    columns: '列の手前のカードは、1つ大きいカードの上に移せます。マークは問いません。キングはエースに置けません。',
    empty: '空いた列にはどのカードでも置けます。続いたカードは、1枚ずつでも移せるならまとめて動かせます。',
    input:
      'カードと行き先を順にタップするか、ドラッグします。2回タップすると時刻へ送れますが、小さいカードの置き場に必要かもしれないので、よく考えて。',
    solver: 'ヒントに従えば必ず勝てます。勝ち筋がないときは、「巻き戻す」で勝てる最後の局面に戻れます。',
  },
};
