// What every other screen and dialog says. It is downloaded with the first of them that is opened.

import { at, KING, rankOf } from '../../cards/card.ts';
import { causesOf, type DeckProblem } from '../../cards/deck-problem.ts';
import type { Method } from '../../cards/hand-shuffle.ts';
import type { Advice } from '../../features/learn/report.ts';
import type { Messages } from '../messages.ts';
import { cardName, hourName, list, number, percent, RANKS, rankName } from './grammar.ts';

export const help: Messages['help'] = {
  clock: {
    turn: '時計の形に12の山、中央に1つの山があります。まず中央の一番上をめくります。',
    slide: 'そのカードを、同じ数の時刻の山の下に表向きで入れます。その山の一番上をめくり、これを繰り返します。',
    courts: 'エース（A）は1、ジャック（J）は11、クイーン（Q）は12。キング（K）は中央に置きます。',
    kings: 'キングは3枚目までは大丈夫。4枚目が出たら終わりで、それが最後の1枚なら勝ちです。',
    input:
      'カードか時刻をタップするか、ドラッグするか、スペースキーを押します。選ぶことは何もなく、13回に1回成功します。',
  },
  real: {
    title: '本物のトランプで遊ぶ',
    previous: '前へ',
    next: '次へ',
    again: '最初から',
    stepOf: (step, steps) => `${step}／${steps}`,
    steps: {
      shuffle: {
        title: 'よく混ぜる',
        words:
          'ジョーカーを除いた52枚を使います。裏向きに広げて1分間しっかりかき混ぜるか、リフルシャッフルを7回以上します。',
      },
      firstRound: {
        title: '時計の形に1周配る',
        words: '机の上に時計を思い浮かべます。1時から12時まで、裏向きで1枚ずつ置きます。最後に中央へ1枚置きます。',
      },
      otherRounds: {
        title: 'あと3周配る',
        words: 'カードがなくなるまで同じように配ります。裏向き4枚の山が13できます。',
      },
      firstCard: {
        title: '中央の一番上をめくる',
        words: 'カードの数がその時刻です。この3は3時へ。Aは1、Jは11、Qは12です。マークは関係ありません。',
      },
      slide: {
        title: 'その時刻の山の下に入れる',
        words:
          '3のカードを、端が見えるように表向きで3時の山の下に入れます。その山の一番上をめくり、これを繰り返します。このJは11時へ。',
      },
      king: {
        title: 'キングは中央へ',
        words:
          '中央の山の下に入れて、その山の一番上をめくります。キングは3枚目までは大丈夫。4枚目が出たときだけ終わりです。',
      },
      lost: {
        title: '4枚目のキングが途中で出たら負け',
        words: '裏向きのカードが残っていたら負けです。4枚とも表になった時刻の数が得点になります。',
      },
      won: {
        title: '4枚目のキングが最後なら勝ち',
        words:
          'すべてのカードが表向きでそろい、時計が12時を打ちます。カードが順番に並んだので、次に遊ぶ前によく混ぜましょう。',
      },
    },
  },
  guide: 'くわしいルール（印刷できます）',
  keysTitle: 'キー操作',
  space: 'スペース',
  enter: 'Enter',
  keys: {
    hear: 'カードをもう一度聞く（終了後は配り直す）',
    move: '場の中で、山から山へ移動',
    press: 'その山を選ぶ',
    button: 'フォーカス中のボタンを押す',
    reach: '山へ移る。そこではスペースとEnterで山を選ぶ',
    list: 'この一覧',
  },
  credits: '絵札の絵：Adrian Kennard。ゲームの記録はこの端末だけに保存されます。',
  licences: 'ライセンス',
};

export const coaching: Messages['coaching'] = {
  help: {
    wait: '時刻は、カードが示す時刻を待ちます。それがすべて金になると、自分も金になります。12の時刻をすべて金にしよう。',
    crown: '時刻をタップして王冠を置くと、すぐ金になり、金が広がります。もう一度タップするとキングが戻ります。',
    loop: '互いを待つ時刻は輪になり、どの輪にもキングが必要です。枚数はぎりぎりなので、輪が交わる所を探そう。',
    trace:
      '「たどる」を選び、時刻を押してカードを追うか、時刻から時刻へドラッグします。戻ってきた道は輪として記録され、その印が各時刻に付きます。',
    tools: '「除外」は、キングの要らない時刻に×を付けます。右クリックや長押しでもできます。',
    flawless: 'ヒントも置き直しもなければ「完璧」です。たどるのも除外するのも自由で、時間制限はありません。',
    why: '王冠は、その山の一番下に置いたキングです。すべて金なら、見えているカードがどちらの順でも「時計」は成功します。',
  },
};

export const guide: Messages['guide'] = {
  title: (game) => `「${game}」の遊び方`,
  otherGames: 'ほかのゲームのルール',
  languages: '言語',
  clock: {
    title: 'トランプの「時計」の遊び方（クロック・ソリティア）',
    lead: '「時計」は、カードを文字盤の形に並べる一人遊びです。4枚目のキングが出る前に、すべてのカードをその時刻へ送ります。選ぶことは何もなく、勝てるのは13回に1回です。',
    need: '用意するもの',
    needs: 'ふつうのトランプ1組と、直径60cmほどの場所。',
    deal: '混ぜて配る',
    play: '遊ぶ',
    samePile: 'めくったカードがその山のものなら、同じ山の下に入れて、次のカードをめくります。',
    end: '終わり方',
    onlyFourth:
      '「キングが出たら終わり」とする説明もありますが、誤りです。終わるのは4枚目だけです。裏向きのカードは、その時刻にあっても数えません。配り直しはありません。',
    odds: '勝つ確率',
    oddsAre: '勝てるのはちょうど13回に1回、約7.7%です。半数の人が9回目までに勝ちます。',
    oddsWhy:
      '次にめくるカードは、まだ見ていないどのカードである確率も同じです。つまり、よく混ぜた1組を4枚目のキングまで順にめくるのと同じことです。最後の1枚がキングなら勝ちで、キングは52枚のうち4枚です。',
    tidy: 'きれいに並べるコツ',
    tips: [
      '配る前に12、3、6、9時の位置を決めると、きれいな円になります。',
      '表向きのカードを外側へはみ出させると、どの山か一目でわかります。',
      'このページを印刷すると、切り取って使える目印が13枚つきます。',
    ],
    child: '子どもと遊ぶ',
    withChild:
      '字が読めなくても遊べて、悪い手もありません。子どもにマークを数えて時刻を探してもらいましょう。最後に、そろった時刻をいっしょに数えます。短くするには、マークを1種類か2種類だけ配ります。最後のキングで終わり、勝つ確率は変わりません。',
    childOnScreen: 'れんしゅう：子ども向けの画面レッスン',
    peek: 'ハウスルール：のぞき見',
    peeking:
      '勝敗は一番下のカードで決まります。始める前にそれを見て、キングも探します。一番下のカードは、それぞれ行き先の山を指しています。時刻から時刻へたどり、どの時刻からもキングに着けば勝てます。輪になっていたら、輪がなくなるまでキングと一番下のカードを交換します。こうすればどの配札でも勝てます。',
    history: '名前と歴史',
    historyIs:
      '英語ではClock Patienceといい、Travellers、Hidden Cards、Sundial、Four of a Kindと呼ばれることもあります。19世紀からイギリスの本に載っていて、まだ字の読めない子どもにカードの数を教えるのに使われました。Travellersは、伝統的に列に並べて遊びます。',
    grandfather: '「大時計」と同じゲーム？',
    grandfatherDiffers:
      'いいえ。「時計」もよくその名で呼ばれますが、大時計（グランドファーザーズ・クロック）は全部表向きで考えるゲームです。12枚で文字盤を作り、8つの列から同じマークで積み上げます。配札の約98%は解けます。',
    markers: '切り取って使う時刻の目印',
    markersHow: '王冠を中央にして時計の形に置き、その横にカードを配ります。',
  },
};

export const shelf: Messages['shelf'] = {
  clock: { about: '4枚目のキングが出る前に、カードをそれぞれの時刻へ。', odds: '勝てるのは13回に1回' },
  kingmaker: {
    about: '正しい時刻に王冠を置いて、12の時刻をすべて金色にするパズル。',
    odds: '全60レベルと、毎日の新しいパズル',
  },
  peek: {
    about: '一番下のカードを見て、時計が完成するようにキングを動かします。',
    odds: '必ず解けます',
  },
  ferris: { about: '時間内に乗客を助け出しましょう。', odds: '間に合えば3回に1回勝てます' },
  watch: { about: '一度だけ復活できる「時計」。', odds: '最善の選択で勝率37%' },
  grandfather: {
    about:
      '全部表向きで考えるゲーム、グランドファーザーズ・クロック。「時計」もよくこの名で呼ばれますが、別のゲームです。',
    odds: '配札の98%は解けます',
  },
  learn: '字が読めない子どもにも',
  calm: 'ひとりでに遊ぶ枕元の時計',
  todayWaiting: '今日の時計とパズル',
  todayDone: '今日の分は完了',

  levels: (solved, levels) => `${levels}レベル中${solved}クリア`,
  wonOf: (won, played) => `${number(played)}回中${number(won)}勝`,
  stickers: (won, all) => `シール ${won}／${all}`,

  menu: {
    inProgress: '途中のゲーム',
    moreToPlay: 'もっと遊ぶ',
    levels: 'キングメーカーのレベル',
    rules: 'ルール',
    numbers: '成績と確率',
    app: 'このアプリ',
    moves: (moves) => `${number(moves)}手`,
    showAll: (games) => `${number(games)}件すべて表示`,
  },
};

export const settings: Messages['settings'] = {
  title: '設定',
  theme: 'テーブル',
  themes: { system: '自動', light: 'ライト', dark: 'ダーク', contrast: '高コントラスト' },
  back: 'カードの裏',
  backs: { navy: '紺', claret: 'えんじ', plum: '紫', teal: '青緑' },
  layout: '並べ方',
  layouts: { dial: '文字盤', rows: 'トラベラーズ（横並び）' },
  sound: '音',
  chance: '勝つ確率を表示',
  fourColours: 'マークを4色にする',
  largeIndices: '数字を大きくする',
  lessMotion: '動きを減らす',
  letterKeys: '文字キーと数字キーで操作',
  language: '言語',
};

export const sharing: Messages['sharing'] = {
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
  scored: (exchanges, par) => `交換${exchanges}回で解けました。最少は${par}回です。`,
};

const NEWER = '新しいバージョンのClock Solitaireで保存されたものです。更新してから、もう一度お試しください。';

export const saves: Messages['saves'] = {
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
};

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
  firstFace: (name) => `最初の文字盤：${name}`,
  firstFaceAbout: '結末ごとに1枚。アルバムに13枚集めましょう。',
  noFace: { replay: '再プレイは対象外', chosen: '選んだ配札は対象外', early: 'その日までは対象外' },
  noWinYet: (game) => `${number(game)}回目、まだ勝ちなし。`,
  wonByNow(share) {
    if (Math.abs(share - 0.5) < 0.02) return '半分の人がここまでに勝ちます。';
    return `${share > 0.99 ? 'ほぼ全員' : `${percent(share)}の人`}がここまでに勝ちます。`;
  },
  sinceWin: (games) => `前の勝ちから${number(games)}回。`,
  wonSoFar: (won, played) => `${number(played)}回で${number(won)}勝。`,
  yourLuck: '運のグラフを見る',
  chooseFace: '文字盤を押すと自分の時計につき、もう一度押すと外れます。',
  onClock: '使用中',
  toPuzzle: 'この日のパズル',
};

const ORIGINS = {
  random: 'ランダムな配札',
  daily: '今日の配札',
  chosen: '選んだ配札',
  replay: 'やり直し',
  arranged: '用意された配札',
};

export const statistics: Messages['statistics'] = {
  unavailable: 'このブラウザでは、保存したゲームを開けません。',
  empty: 'まだ記録がありません。',
  play: '遊ぶ',
  played: 'プレイ回数',
  won: '勝ち',
  unfinished: '途中で終了',
  sinceWin: '最後の勝ちからの回数',
  faces: 'アルバムの文字盤',
  streak: '現在の連勝',
  bestStreak: '最多連勝',
  nearestMiss: '一番惜しい負け',
  solved: 'クリア',
  flawless: '完璧',
  atPar: '最少回数で成功',
  leftOut: {
    played: '配札ごとに最初の結果を1回だけ数えます。再プレイと途中のゲームは含みません。',
    faces: '文字盤は、ランダムな配札と今日の配札で手に入ります。',
    atPar: '「最少回数で成功」に、手助けありの成功は含みません。',
    solved: 'パズルごとに、再プレイも含めた最高の結果を1回だけ数えます。',
  },
  cards: (amount) => `${amount}枚`,
  deals: '配札の種類',
  origin: (origin) => ORIGINS[origin],
  luck: 'あなたの運',
  luckCounts: '運として数えるのは、ランダムな配札の初回プレイだけです。',
  luckTotal: (won, played, expected) =>
    `ランダムな配札は${number(played)}回中${number(won)}勝です。公平な配札なら平均${number(expected, 1)}勝です。`,
  firstWin: (games) => `初勝利は${number(games)}回目でした。`,
  noWin: (games) => `ランダムな配札を${number(games)}回遊んで、まだ勝ちはありません。`,
  drought: (games) =>
    games ? `ランダムな配札で最後に勝ってから${number(games)}回遊びました。` : '前回のランダムな配札は勝ちでした。',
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
  number: (amount) => number(amount),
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
  resumeGame: 'このゲームを続ける',
  unreadable: 'このゲームは読み込めません。',
  backup: 'バックアップ',
  backupAbout:
    'ゲーム、クラス、子どもの記録はこのブラウザだけに保存されています。バックアップすれば保管できます。別の端末で読み込むと、今ある記録に追加されます。',
  exportBackup: 'バックアップを書き出す',
  exportCsv: '履歴をCSVで書き出す',
  importBackup: 'バックアップを読み込む',
  working: '記録を確認しています…',
  exported: (files) => `${files}個のファイルを書き出しました。`,
  exportedPartly: 'ブラウザが保存データを開けないため、このページを開いてからの記録だけが入っています。',
  imported: {
    added: (games) => `追加したゲーム：${number(games)}。`,
    advanced: (games) => `先へ進めたゲーム：${number(games)}。`,
    kept: (games) => `そのままのゲーム：${number(games)}。`,
  },
  importedDocuments: (amount) => `更新したクラスと子ども：${number(amount)}。`,
  otherSettings: 'バックアップの設定は今の設定と異なります。',
  takeSettings: 'この設定を使う',
  settingsTaken: 'バックアップの設定にしました。',
  timedOut: '時間切れ',
  blewUp: (gondola) => `ゴンドラ${gondola}が爆発`,
  failed: 'うまくいきませんでした。保存領域がいっぱいか、使えない可能性があります。',
  erase: 'すべて消去',
  eraseWarning:
    'このブラウザのすべてを消去します。ゲームと結果、アルバム、毎日の記録とレベル、クラスとその集計、子どもの練習記録とシール、入力中のカード、設定が対象です。元には戻せません。',
  keep: '消さずに残す',
  erased: 'すべて消去しました。',
};

export const calm: Messages['calm'] = {
  about: '時計がひとりでに進みます。キーかタップで操作ボタンが戻ります。',
  showControls: '操作ボタンを表示',
  goOn: '続ける',
  leave: '終わる',
  timer: 'おやすみタイマー',
  minutes: (minutes) => (minutes ? `${minutes}分` : 'なし'),
  darkIn: (minutes) => `あと${minutes}分で消灯`,
  keepLit: 'タップで画面をつけたままにします',
  offer: 'タップでおやすみタイマー',
  goodNight: 'おやすみなさい。',
};

const MOST_NAMED = 6;
function deckFault(problem: DeckProblem): string {
  switch (problem.kind) {
    case 'no-deck':
      return 'カードが見つかりません。';
    case 'not-text':
      return 'テキストファイルではないか、BOMのないUTF-16です。UTF-8のテキストかCSVで保存してください。';
    case 'long-paste':
      return '長すぎます。上限は1 MBです。';
    case 'long-line':
      return 'この行は長すぎます。上限は1 MBです。';
    case 'long-json':
      return 'このJSONは大きすぎます。上限は64 MBで、細かい項目が何百万もある場合はさらに小さくなります。1行に1組ずつ書いてください。';
    case 'deep-json':
      return 'このJSONは入れ子が深すぎます。上限は64段です。';
    case 'bad-json':
      return 'JSONが壊れているか、途中で切れています。';
    case 'no-cards-in-json':
      return 'このJSONには「deck」も「cards」もありません。';
    case 'open-quote':
      return 'ここで始まる引用符が、セルの終わりで閉じられていません。閉じるか、取り除いてください。';
    case 'unsorted':
      return `「${problem.heading}」は行の番号ですが、「${problem.word}」は次の番号ではありません。番号順に並べ替えるか、この項目を取り除いてください。`;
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
    case 'left-over':
      return `「${problem.word}」は、そろった1組のほかに余っています。`;
    case 'wrong-cards': {
      const { cards, repeated, missing } = problem;
      const faults = repeated.slice(0, MOST_NAMED / 2).map(({ card, times }) => `${card}が${times}枚あります。`);
      if (cards !== 52) faults.unshift(`カードが52枚ではなく${number(cards)}枚です。`);
      if (missing.length > 0 && missing.length <= MOST_NAMED) faults.push(`${list(missing)}がありません。`);
      return faults.join('');
    }
  }
}

export const decks: Messages['decks'] = {
  label: '52枚のカードを入力または貼り付け',
  openFile: 'ファイルを開く',
  order: '順序',
  orders: { 'top-first': '一番上から', 'bottom-first': '一番下から', piles: '1時から山ごと' },
  understood: '読み取ったカード',
  repeated: (card) => `${card}、重複`,
  notACard: (word) => `${word}、カードではありません`,
  noSuit: (rank) => `${rank}、マークなし`,
  tap: (place) => `${place}枚目をタップ`,
  place: (place, card) => `${place}枚目：${card}`,
  gap: '空き',
  earlierPlace: '前のカード',
  laterPlace: '次のカード',
  remove: '取り除く',
  insert: '前に入れる',
  putIn: (place, card) => `${place}枚目を${card}にする`,
  suits: { C: 'クラブ', D: 'ダイヤ', H: 'ハート', S: 'スペード' },
  takeBack: '1枚戻す',
  clear: '最初から',
  missing: '足りないカード',
  soFar: (cards) => `52枚中${cards}枚。`,
  whole: '52枚そろいました。',
  several: (decks) => `${number(decks)}組のうち、最初の1組です。`,
  ranksOnly: 'マークは自動で付けます。「大時計」ではマークの指定が必要です。',
  noPuzzle: 'この並びではキングが5枚以上必要なため、「キングメーカー」は遊べません。',
  problem: (problem) => ('line' in problem ? `${problem.line}行目：` : '') + causesOf(problem).map(deckFault).join(''),
  notice(notice) {
    switch (notice.kind) {
      case 'uva':
        return '最後の#はUVaファイルの印なので、一番下のカードから読みました。';
      case 'maybe-uva':
        return '一番下のカードから並べるUVaファイルかもしれませんが、一番上のカードから読みました。';
      case 'maybe-piles':
        return '4枚ずつ13行なので山ごとの並びかもしれませんが、1組の並びとして読みました。';
      case 'commented':
        return `${notice.line}行目にはカードがありますが、#で始まるコメントなので飛ばしました。`;
      case 'after-end':
        return `${notice.line}行目の#で入力が終わるため、その後のカードは読んでいません。`;
      case 'reordered':
        return `「${notice.word}」は別の順序を示しているかもしれません。行は書かれた順に読みました。`;
      case 'rival':
        return `カードは「${notice.read}」から読みました。「${notice.other}」とは内容が異なります。`;
      case 'skipped':
        return `${notice.line}行目はカードではないので飛ばしました。`;
    }
  },
};

// Learn spells its numbers out, because a reading depends on the counter: 4 is よん, but 4時 is よじ.
const NUMBERS = 'いち に さん よん ご ろく なな はち きゅう じゅう じゅういち じゅうに'.split(' ');
const TIMES = 'いちじ にじ さんじ よじ ごじ ろくじ しちじ はちじ くじ じゅうじ じゅういちじ じゅうにじ'.split(' ');
const THINGS = 'ひとつ ふたつ みっつ よっつ いつつ むっつ ななつ やっつ ここのつ じゅっこ じゅういっこ'.split(' ');
const isNumeral = (rank: number) => rank > 1 && rank <= 10;
const spokenRank = (rank: number) => at(isNumeral(rank) ? NUMBERS : RANKS, rank - 1);
/** Without the particles は and へ, which a voice can misread among kana. */
const way = (rank: number) =>
  `${spokenRank(rank)}${isNumeral(rank) ? 'の カード' : ''}を、${rank === KING ? 'まんなか' : at(TIMES, rank - 1)}に おこう。`;

function advice(next: Advice): string {
  switch (next.kind) {
    case 'begin':
      return '練習を始めるか、本物のエースから4までを並べて、マークを一緒に数えてみましょう。';
    case 'follows':
      return `今は光を頼りに置いているので、本物のエースから${rankName(next.hours)}までを見せて、時計のどこに置くか聞いてみましょう。`;
    case 'guesses':
      return `当てずっぽうのようなので、本物のエースから${rankName(Math.min(10, next.hours))}までのマークを一緒に数えてみましょう。`;
    case 'mixes':
      return `${rankName(next.rank)}と${rankName(next.other)}を取り違えるので、本物の2枚を並べて違いを探してみましょう。`;
    case 'practise':
      return `${list(next.ranks.map(rankName))}は練習が必要です。本物のトランプから探して、時計の正しい場所に置いてみましょう。`;
    case 'early':
      return '判断するにはまだ早いので、あと1、2回練習してみましょう。';
    case 'continue':
      return `最近の${next.cards}枚のうち${next.alone}枚を自力で置けました。毎日少しずつ続けましょう。`;
    case 'well':
      return `順調なので、明日も遊び、本物のエースから${rankName(next.hours)}までをお皿の周りに時計の形に並べてもらいましょう。`;
    case 'done':
      return 'どのカードも覚えたので、本物のトランプを時計の形に配って一緒に遊びましょう。';
  }
}

export const learn: Messages['learn'] = {
  about: 'まだ字が読めないお子さん向けです。「スタート」を押して渡してください。',
  start: 'スタート',
  resume: 'つづきから',
  help: '置く場所を教える',
  helps: { fading: '少しずつ減らす', always: 'いつも', later: '困ったとき', never: 'なし' },
  suits: 'マークの数',
  comesOut: '必ず成功するゲーム',
  arranged: '用意された配札',
  noVoice: 'この端末には日本語の音声がないため、絵とチャイムで案内します。',
  grownUps: 'おうちの方へ',
  gate: '答えを押してください：',
  handOver: 'お子さんの画面',
  choices: '練習の設定',
  soundOn: '音を出す',
  who: 'ほかのお子さんに交代',
  addChild: 'お子さんを追加',
  removeChild: 'このお子さんを削除',
  picture: '絵',
  lessons: '練習',
  voice: '音声',
  listen: '聞いてみる',
  silent: '音声なし',
  doubtfulVoice:
    'この端末は未インストールの音声も表示します。選んで聞いてみて、英語のように聞こえたら、端末の読み上げ設定で言語をインストールしてください。',
  silentMode: 'iPhoneの消音モードではチャイムが鳴りません。',
  progress: '上達の記録',
  next: '次にすること',
  alwaysShown: '置く場所をいつも教える設定のため、変更するまでは自力の正解に数えられません。',
  pictures: {
    fox: 'キツネ',
    panda: 'パンダ',
    frog: 'カエル',
    rabbit: 'ウサギ',
    lion: 'ライオン',
    monkey: 'サル',
    koala: 'コアラ',
    unicorn: 'ユニコーン',
  },
  verdicts: { known: '覚えた', learning: 'もう少し', practise: '要練習', guided: '光が頼り', unmet: 'まだ' },
  advice,
  alone: (right, tries) => `自力で正解：${tries}回中${right}回`,
  guided: (cards) => `光を見て：${cards}回`,
  judged: (run) =>
    `「自力で正解」は、光がないときに1回目で正しく押せたことです。押し間違いは、光の有無にかかわらずすべて数えます。「覚えた」になるには、その時刻にほかのカードを置かずに、2回以上の練習にまたがって${run}回続けて自力で正解する必要があります。`,
  stickers: (won) => `シールの時計：13枚中${won}枚`,
  clock: '時計',
  clocks: { path: '少しずつ大きく', all: '12時まで全部' },
  aboutGrowing: '最初は4時までの時計です。覚えるたびに、時刻が2つずつ増えます。',
  children: 'お子さん',
  choicesFor: (name) => `${name}の設定`,
  playOn: 'まだ遊ぶ',
  remove: '削除する',
  keep: '残す',
  removeChildQuestion: (name) => `${name}を削除しますか？`,
  removeChildEffect: (lessons, stickers) =>
    `このお子さんを、練習${lessons}回、シール${stickers}枚、すべてのプレゼントとともに削除します。この端末のバックアップを読み込んだ端末でも削除されます。元には戻せません。`,
  aboutMakingOne: '2台の端末で遊んだお子さんは、読み込みのあと2人として表示されます。1人にまとめられます。',
  sameAs: (name) => `${name}と同じ子`,
  makeOne: '1人にまとめる',
  keepApart: '別々のままにする',
  makeOneQuestion: (kept, other) => `${kept}と${other}は同じお子さんですか？`,
  makeOneEffect: (kept, other) =>
    `${other}の練習、シール、プレゼントはすべて${kept}のものになり、${other}は一覧から消えます。元には戻せません。`,
  removeLesson: (when) => `${when}の練習を削除`,
  removeLessonQuestion: 'この練習を削除しますか？',
  removeLessonEffect: '記録に数えられなくなり、そのプレゼントもなくなります。シールは残ります。元には戻せません。',
  unfinished: (when) => `${when}（途中）`,
  allLessons: 'すべての練習を表示',
  noTries: '答えの記録がないため、数えていません。',
  soFar: (lessons, hours) => `これまでの練習は${lessons}回。時計は${hours}時まであります。`,
  wrongPresses: (presses) => `押し間違い：${presses}回`,
  tally: ({ alone, cards, wrongPresses }) => `自力で正解：${cards}枚中${alone}枚。押し間違い：${wrongPresses}回。`,
  prizes: (won) => `プレゼント：${won}個`,
  hello: 'あそぼう！',
  begin: 'まんなかの カードを おしてね。',
  where: 'どこに おくのかな？',
  ask: (rank) => `${spokenRank(rank)}。どこに おくのかな？`,
  way,
  name: (rank) => `${spokenRank(rank)}。`,
  count: 'かぞえてみよう。',
  countOn: 'じゅうから かぞえよう。',
  number: (step) => at(NUMBERS, step - 1),
  crown: 'おうかんを さがしてね。',
  time: (hour) => `${at(TIMES, hour - 1)}だよ！`,
  sticker: (rank) => `${rank === KING ? 'キング' : at(TIMES, rank - 1)}の シールを あげるね！`,
  wellDone: 'よくできました！',
  prize: 'プレゼントを どうぞ！',
  grown: 'みて！ とけいが おおきく なったよ！',
  sleepy: 'ふくろうさんが ねむくなったよ。いまは これで おしまい！',
  finishedAll: 'とけいが ぜんぶ できたね！',
  finished(hours) {
    if (hours === 0) return 'キングが おうちに かえったよ。';
    return `じかんが ${at(THINGS, hours - 1)} そろったね！`;
  },
  again: 'もういっかい',
};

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
  savedTallies: '授業の集計を調べることもできます：',
  howToWrite: '2500や300万のように数字で書いてください。',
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

export const lesson: Messages['lesson'] = {
  title: '授業プラン',
  steps: { guess: '予想', play: '実験', tally: '集計', reveal: '答え', why: '理由', shuffle: '切り方' },
  headings: {
    game: 'まず1回見てみよう',
    guess: '何回に1回勝てると思う？',
    deal: '配り方と遊び方',
    play: 'やってみよう：1人3回',
    tally: '時刻はいくつそろった？',
    reveal: '当たったのは？',
    toy: '小さな時計',
    line: 'カードを1列に',
    arrows: '矢印で考える',
    verdict: '十分に切れていた？',
    mixing: '何回切れば十分？',
  },
  notes: {
    game: '先に2種類のシートを印刷します。→キーかリモコンで進み、Nでメモを隠せます。カードの行き先をみんなに言わせ、「何か選ぶ場面はあった？」と問いかけます。',
    guess: '各自、予想をワークシートに書きます。挙手で聞き、いちばん近い列を1人につき1回タップします。',
    deal: 'ジョーカーを除いて渡し、1回は一緒に配ります。1枚目のキングでやめる間違いが多いので注意。終わるのは4枚目です。',
    play: '1人3回、ペアならもっと多く。遊んだ後のカードは数の順にそろうので、毎回しっかり切らせます。',
    tally:
      '結果を順に言わせ、1ゲームごとに列をタップするか、その下のキーを押します。勝ちはQです。Backspaceで取り消せます。',
    reveal:
      '進める前に、棒がどうなるか予想させます。100回ではコンピューターでもでこぼこです。最後に棒の本数を一緒に数えます。',
    toy: '最小の2通りを声に出してたどります。時計を変える前に予想させましょう。時刻の数で確率は変わりますが、マークの数では変わりません。',
    line: '最初のゲームを使った証明です。「最後に来るべきカードは？　それは52枚中何枚？」と問いかけます。',
    arrows: '時間があれば別の見方を。一番下のカードは最後に出るので、矢印の先の山はそれを待つことになります。',
    verdict:
      'よく切っても、20クラスに1つほどは珍しい結果になります。ふつうの結果でも、よく切れていた証明にはなりません。',
    mixing: 'どう切ったかを聞き、リフルとオーバーハンドを比べます。ワークシートの最後の2問でまとめます。',
  },
  span: (from, to) => `${from}〜${to}分`,
  next: '次へ',
  back: '戻る',
  leave: '授業を終える',
  showNotes: '先生用メモ',
  fullScreen: '全画面',
  undo: '取り消す',
  redo: 'やり直す',
  undone: (what) => `取り消しました：${what}`,
  oneIn: (games) => `${games}回に1回`,
  noGames: '集計すると、みんなの結果の位置がわかります。',

  game: {
    aim: 'カードは同じ数の時刻へ。4枚集まると、その時刻がそろいます。4枚目のキングより先に12個すべてそろえば勝ちです。',
    over: (hours) => `4枚目のキング！　${hours}個そろって、負けです。`,
  },
  guess: { axis: '何回に1回？', total: (guesses) => `${number(guesses)}人の予想` },
  rules: {
    deal: '裏向きで時計を1周配り、中央に1枚。これを4回繰り返します。',
    turn: '中央の一番上をめくり、その時刻の山の下へ表向きで入れます。その山の一番上をめくって続けます。',
    courts: 'Aは1、Jは11、Qは12。キング（K）は中央に置きます。',
    kings: 'キングは3枚目までは大丈夫。4枚目が出たら終わりです。',
  },
  routine: {
    swirl: '毎回、カードを裏向きに広げて、1分間しっかりかき混ぜます。',
    riffle: 'リフルシャッフルなら7回以上。軽く切るだけでは足りません。',
    score: '終わったら、4枚とも表になった時刻を数えて記録します。12個なら勝ちです。',
  },
  tally: {
    axis: 'そろった時刻の数（12なら勝ち）',
    empty: 'まだ記録がありません',
    hours: (hours) => `${hours}個`,
    pooled: (classes) => `合算：${classes.join('、')}。`,
    withoutHours: (games) => `個数が不明の負け${number(games)}回を含みます。`,
    unplaced: (games) => `そろった時刻の数（数が不明の負け${number(games)}回を除く）`,
  },
  paste: {
    open: '貼り付け',
    title: 'まとめて追加',
    kind: 'データの種類',
    kinds: { games: '1ゲームずつ', totals: '個数ごとの合計', wins: '勝ち数とゲーム数' },
    hints: {
      games: '各ゲームでそろった数（0〜12）を入力します。名前や見出しはそのままで構いません。',
      totals: '0個、1個……12個だったゲームの数を、順に入力します。',
    },
    example: '田中 5, 7, 12\n佐藤 3, 0, 9',
    long: (lines) => `${number(lines)}行あり、長いためここでは編集できません。`,
    openFile: 'ファイルを開く',
    clear: '消去',
    add: '集計に追加',

    grid: '貼り付けた表。チェックした行と列のセルを数えます。',
    series: { row: (line) => `${line}行目`, column: (letter) => `${letter}列` },
    showMore: (hidden) => `ほか${number(hidden)}件…`,
    hours: '個数',
    scale: '個数が書かれている場所',
    inOrder: { column: 'なし：上から0〜12の順', row: 'なし：左から0〜12の順' },
    reasons: {
      empty: '空',
      heading: '見出し',
      words: '文字',
      unlike: '別の見出し',
      sum: '合計',
      mean: '平均',
      summary: '集計値',
      counter: '番号',
      constant: '一定',
      large: '12超',
      fraction: '整数以外',
      short: '短い',
    },
    doubts: {
      empty: '空欄ですが、0ゲームの意味かもしれません。',
      heading: '表題かもしれません。',
      words: '文字と数が混ざっています。',
      unlike: '見出しが別のものを指しているかもしれません。',
      sum: '合計かもしれません。',
      mean: '平均かもしれません。',
      summary: 'ほかの値から計算したものかもしれません。',
      counter: '通し番号かもしれません。',
      constant: '数がすべて同じです。',
      large: '12より大きい数があります。',
      fraction: '整数でない数があります。',
      short: '個数の行より短いので、位置がずれていないか確かめてください。',
    },
    question: (series, doubt) => `${series}を数えますか？${doubt}`,
    count: '数える',
    leaveOut: '除く',
    whichKind: (games, totals) =>
      `1ゲームずつの結果にも、合計にも見えます。「${games}」か「${totals}」を選んでください。`,
    whichScale: 'どの数が個数ですか？その列か行を選んでください。',
    leftOut: (series) => `数えないもの：${series}`,
    more: (cells) => `ほか${number(cells)}件。`,
    badCell: {
      hours: (line, cell) => `${line}行目：「${cell}」は0〜12の数ではありません。`,
      count: (line, cell) => `${line}行目：「${cell}」はゲーム数ではありません。`,
      unplaced: (line, cell) => `${line}行目：「${cell}」に対応する個数がありません。`,
    },
    skip: (cells) => `この${number(cells)}個のセルを除く`,
    strayQuote: (line) => `${line}行目に余分な引用符があります。削除してください。`,
    notThirteen: (totals) => `0〜12個の13個の合計が必要です。今のチェックは${number(totals)}個です。`,
    noGames: '数えられるゲームがありません。チェックした行と列に、1ゲームにつき1つの数が必要です。',
    tooMany: (most) => `一度に追加できるのは${number(most)}ゲームまでです。`,
    tooLong: (megabytes) => `一度に読み込めるのは${number(megabytes)} MBまでです。`,
    notText: 'このファイルは文字として読めません。CSVで保存するか、セルをコピーしてここに貼り付けてください。',
  },
  classes: {
    title: 'クラス',
    numbered: (place) => `クラス${place}`,
    present: 'このクラス',
    others: 'ほかのクラスに切り替えたり、結果を合算したりできます。',
    pool: '合算',
    add: '新しいクラス',
    remove: (name) => `${name}を削除`,
    removeForGood: '完全に削除',
    keep: '残す',
  },
  reveal: {
    ours: (games) => `みんなの${number(games)}回`,
    computer: (games) => `計算機の${number(games)}回`,
    noWins: '勝ちなし',
    guesses: 'みんなの予想：何回に1回？',
    prompts: [
      '本当に出やすい結果があるのでしょうか？',
      'コンピューターでも、100回ではでこぼこです。',
      '1,000回なら少しなめらか。100万回では？',
      '棒の高さがそろいました。棒は何本？',
    ],
    answer: '13通りの結果は同様に確からしく、勝ちはその1つ。13分の1です。',
  },
  toy: {
    intro: 'すべての配り方が見えるまで時計を小さくします。金色が勝ちです。',
    rows: '左から時刻の順で、右端が中央です。',
    dots: '点1つが1通りです。',
    hours: { amount: (hours) => `時刻${hours}個`, fewer: '時刻を減らす', more: '時刻を増やす' },
    suits: { amount: (suits) => `マーク${suits}種`, fewer: 'マークを減らす', more: 'マークを増やす' },
    every: (wins, deals) => `全${deals}通りのうち、勝ちは${wins}通り。`,
    some: (wins, deals) => `多すぎるので無作為に${deals}通り。勝ちは${wins}通り。`,
    piles: (piles) => `中央を入れて${piles}山：`,
  },

  sheets: {
    title: 'ワークシート',
    print: '印刷',
    readers: { pupils: '生徒用', teacher: '先生用' },
    heading: '「時計」は何回に1回勝てる？',
    name: '名前',
    results: '結果',
    myGame: '自分のゲーム',
    struck: 'そろった時刻',
    questionsTitle: '問題',
    questions: [
      [
        '遊ぶ前に：何回に1回勝てると思いますか。',
        'どんな予想でも構いません。公表されている値も10回に1回から100回に1回までさまざまです。',
      ],
      [
        'クラス全体で何回遊び、何回勝ちましたか。それは何回に1回ですか。',
        'ゲーム数÷勝った数。90回なら2〜12勝がふつうなので、1クラスでは10分の1と20分の1を区別できません。',
      ],
      [
        'コンピューターの回数を増やすと、棒はどうなりますか。勝つ確率はいくつですか。',
        '高さがそろいます。0〜12の13通りは同様に確からしく、その1つが勝ちなので1/13（約7.7%）です。',
      ],
      [
        'めくった順に1列に並べます。勝つには最後が何であればよいですか。その確率は？',
        'キング。まだ見ていないどのカードも同じように出るので、列はよく切ったトランプと同じです。最後がキングの確率は4/52 = 1/13です。',
      ],
      [
        '20回続けて負けた人は、次に勝ちやすくなりますか。理由も書きましょう。',
        'なりません。前の結果は次に影響せず、1/13のままです。20連敗は5人に1人に起こります：(12/13)²⁰ ≈ 0.20。',
      ],
      [
        '少ししか切らなかったクラスでは、結果が大きく違いました。なぜでしょう。',
        '遊んだ後のカードは数の順にそろっていますが、1/13はどの並びも同様に確からしいときの値です。そろった状態からでは、リフル2回で約0.1%、オーバーハンド3回で約22%になります。',
      ],
    ],
    forTeacher: '先生用：授業の流れと解答',
    needs:
      '45分で、確率を予想し、実験で推定し、証明します。プロジェクターと、1人（またはペア）につきトランプ52枚とワークシートを用意します。答えはステップ4まで画面に出ません。',
    keys: 'キー操作：→と←（またはリモコン）で進む・戻る、Nでメモの表示切り替え、Fで全画面。予想と結果はこの端末に保存されます。次のクラスでは、クラス名を押して「新しいクラス」を選びます。',
    plan: '授業の流れ',
    answers: '解答',
  },
};
