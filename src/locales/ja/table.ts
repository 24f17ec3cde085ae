// What the first table says. It is downloaded with the page.

import { at, rankOf } from '../../cards/card.ts';
import { longDate, roughPercent } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { cardName, hourName, list, rankName, ring } from './grammar.ts';

export const cards: Messages['cards'] = { rank: rankName, card: cardName, hour: hourName };

export const games: Messages['games'] = {
  clock: { name: '時計' },
  kingmaker: { name: 'キングメーカー' },
  peek: { name: 'のぞき見' },
  ferris: { name: '観覧車' },
  watch: { name: '懐中時計' },
  grandfather: { name: '大時計' },
};

const goesTo = (rank: number) => `${rankName(rank)}は${hourName(rank)}へ`;
const lastKing = (suits: number) => (suits === 1 ? 'キング' : `${suits}枚目のキング`);

export const play: Messages['play'] = {
  deal: (name) => `配札 ${name}`,
  level: (level) => `レベル${level}`,
  grade: (grade) => `難度${grade}`,
  day: (date) => longDate('ja', date),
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
  standing: (turned, all, kings, suits) => `${all}枚中${turned}枚をめくり、中央のキングは${suits}枚中${kings}枚です。`,
  kingTurned: (kings, suits) => `${kings}枚目のキング。${kings === suits - 1 ? '残りは1枚です。' : ''}`,
  hourFinished: (hour) => `${hourName(hour)}が完成。`,
  pile: (hour, placed, faceDown) => `${hourName(hour)}：置いたカード${placed}枚、裏向き${faceDown}枚`,
  pileShowing: (pile, faceUp, inPlay) =>
    pile +
    (faceUp.length ? `、表向きは${list(faceUp.map(cardName))}` : '') +
    (inPlay ? `、めくったカードは${cardName(inPlay)}` : ''),
  headed: (title, detail) => `${title}${/[。！？]$/.test(title) ? '' : '。'}${detail}`,
  running: '時計が動いています',
  helped: 'ヒントあり。',
  replayed: '再プレイのため、最初の結果が残ります。',
  gaveUp: '降参しました',
  putDown: '元に戻しました。',
  keys: {
    send: 'カードをその山へ送る',
    putDown: 'カードを戻す',
    autoplay: '自動プレイ／一時停止',
    why: '勝ち負けの理由を見る',
  },
  undone: '1手戻しました。',
  inSoMany: (wins, of) => `${of}分の${wins}`,
  percent: (share) => `${roughPercent(share)}%`,
  showFraction: '確率を分数で表示',
  chance: (odds) => `勝つ確率：${odds}`,
  struck: (hours) => (hours ? `時計が${hours}時を打った${hours === 12 ? '！' : ''}` : '時計は鳴らなかった'),
  loopOf: (place, loops) => `輪 ${place}／${loops}`,
  whyWon: 'どの時刻もキングへ続く',
  whyWonDetail: (first) =>
    `${list(first.map(hourName))}の一番下がキング。一番下のカードが金色の時刻へ行くと、そこも金色になります。`,
  won: '勝ちました！',
  wonDetail: ({ cards: all, hours }) =>
    `時計が${hours}時を打ち、${all}枚すべてそろいました。${hours + 1}回に1回の幸運です。`,
  lost: '今回は残念',
  lostDetail: ({ finished: { length: hours }, suits }) =>
    `${play.struck(hours)}。${lastKing(suits)}までに${hours ? `${hours}個の山が完成。` : '完成した山はありません。'}`,
  why: (loops) => (loops === 1 ? '原因は輪でした' : `原因は${loops}個の輪`),
  whyDetail: (loops) =>
    loops.flat().length === 1
      ? `${hourName(at(loops.flat(), 0))}の一番下は、そこに置くカード。それ自身が出ないとめくれません。`
      : `一番下のカードが互いを待ち、キングに届きません：${list(loops.map(ring))}`,
};

export const problems: Messages['problems'] = {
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
        return `「${problem.seconds}」は制限時間に指定できません。3600までの整数の秒数か、制限なしの0を指定してください。`;
      case 'bad-forks':
        return `「${problem.forks}」は分かれ道に指定できません。「2,4,6」のように、1〜12の時刻を重複なく指定してください。`;
      case 'bad-level':
        return `レベル「${problem.level}」はありません。レベルは1から60までです。`;
      case 'bad-day':
        return `「${problem.day}」は正しい日付ではありません。2027-01-31のように書いてください。`;
      case 'bad-grade':
        return `難易度「${problem.grade}」はありません。難易度は1から7までです。`;
      case 'too-few-kings':
        return 'この配札は解けません。キングが5枚以上必要ですが、1組には4枚しかありません。別の配札を試してください。';
      case 'small-clock':
        return `このデッキは${problem.hours}時までの小さな時計です。遊べるのは「時計」だけです。`;
      case 'short-deck':
        return `このゲームには52枚すべてが必要ですが、${problem.cards}枚しかありません。`;
    }
  },
  shuffle(problem) {
    switch (problem.kind) {
      case 'bad-shuffle':
        return `「${problem.shuffle}」という切り方はありません。riffle:3のように、riffleかoverhandと、0〜${problem.most}の回数を指定してください。`;
      case 'bad-pack':
        return `「${problem.pack}」という並び順はありません。ranks、reversed、suitsから選んでください。`;
      case 'pack-without-shuffle':
        return '並び順を指定するときは、riffle:3のような切り方も指定してください。';
    }
  },
};

export const shell: Messages['shell'] = {
  pageTitle: (screen) => `${screen} · Clock Solitaire`,
  games: 'ゲーム',
  playGame: (game) => `「${game}」で遊ぶ`,
  backTo: (game) => `「${game}」に戻る`,
  today: '今日',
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
  turnCard: 'めくる',
  placeCard: '置く',
  skip: 'スキップ',
  goBack: '戻る',
  giveUp: '降参',
  back: '元のゲームへ',
  dealAgain: '次を配る',
  undo: '戻す',
  redo: '進む',
  auto: '自動',
  pause: '一時停止',
  replay: 'もう一度',
  next: '次へ',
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
  updateReady: '新しいバージョンがあります。',
  update: '更新',
  tryAgain: '再試行',
  trouble: {
    unsaved: '今はこのブラウザに保存できません。遊ぶことはでき、統計からバックアップすればすべて残せます。',
    'set-aside': '読めないデータがあり、別に取り分けました。ほかは無事です。',
    outdated: 'このページは保存データより古いバージョンです。保存を続けるには再読み込みしてください。',
  },
  mayForget:
    'Safariは、7日間開かないとここに保存した記録を消去します。防ぐには、このサイトをホーム画面かDockに追加してください。記録は、統計からバックアップして移せます。',
};

export const embed: Messages['embed'] = {
  tooOld: 'このブラウザは古いため、Clock Solitaireを動かせません。Safari 15.4、Chrome 100、Firefox 115以降が必要です。',
  badAttribute: (name, value, choices) => `${name}="${value}" は使えません。使える値：${choices}。`,
  clash: (name, other) => `${name} と ${other} は一緒に使えません。`,
  copyCode: '埋め込みコードをコピー',
};
