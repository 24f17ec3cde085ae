import { at, KING } from '../../cards/card.ts';
import type { Advice } from '../../session/learning/report.ts';
import type { Messages } from '../messages.ts';
import { RANKS, rankName } from './grammar.ts';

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
      return `今は光を頼りに置いているので、本物のエースから${rankName(next.upTo)}までを見せて、時計のどこに置くか聞いてみましょう。`;
    case 'guesses':
      return `当てずっぽうのようなので、本物のエースから${rankName(Math.min(10, next.upTo))}までのマークを一緒に数えてみましょう。`;
    case 'mixes':
      return `${rankName(next.rank)}と${rankName(next.other)}を取り違えるので、本物の2枚を並べて違いを探してみましょう。`;
    case 'practise':
      return `${rankName(next.rank)}の練習に、本物のトランプから4枚とも探して、時計の正しい場所に置いてみましょう。`;
    case 'onward':
      return `順調なので、明日も遊び、本物のエースから${rankName(next.upTo)}までをお皿の周りに時計の形に並べてもらいましょう。`;
    case 'done':
      return 'どのカードも覚えたので、本物のトランプを時計の形に配って一緒に遊びましょう。';
  }
}

export const learn: Messages['learn'] = {
  about: 'まだ字が読めないお子さん向けです。「スタート」を押して渡してください。',
  start: 'スタート',
  resume: '前回の続きから',
  help: '置く場所を教える',
  helps: { fading: '少しずつ減らす', always: 'いつも', later: '困ったとき', never: 'なし' },
  suits: 'マークの数',
  comesOut: '必ず成功するゲーム',
  arranged: '用意された配札',
  noVoice: 'この端末には日本語の音声がないため、絵とチャイムで案内します。',
  grownUps: 'おうちの方へ',
  gate: '次の数字を順に押してください：',
  handOver: 'お子さんの画面',
  choices: '練習の設定',
  soundOn: '音を出す',
  who: '遊ぶのはだれ？',
  addChild: 'お子さんを追加',
  removeChild: 'このお子さんを削除',
  picture: '絵',
  lessons: '練習',
  course: '置くカード',
  aboutPath: '最初はエースから4までを置き、残りはフクロウが置きます。覚えるにつれてカードが増えます。',
  voice: '音声',
  listen: '聞いてみる',
  silent: '音声なし',
  doubtfulVoice:
    'この端末は未インストールの音声も表示します。選んで聞いてみて、英語のように聞こえたら、端末の読み上げ設定で言語をインストールしてください。',
  silentMode: 'iPhoneの消音モードではチャイムが鳴りません。',
  progress: '上達の記録',
  next: '次にすること',
  alwaysShown: '置く場所をいつも教える設定のため、変更するまでは成績に数えられません。',
  faces: {
    fox: 'キツネ',
    panda: 'パンダ',
    frog: 'カエル',
    rabbit: 'ウサギ',
    lion: 'ライオン',
    monkey: 'サル',
    koala: 'コアラ',
    unicorn: 'ユニコーン',
  },
  courses: { path: '少しずつ', all: 'すべて' },
  verdicts: { known: '覚えた', learning: 'もう少し', practise: '要練習', guided: '案内つきのみ', unmet: 'まだ' },
  advice,
  standing: (lessons, upTo) => `これまでの練習は${lessons}回。エースから${rankName(upTo)}まで進んでいます。`,
  alone: (right, tries) => `自力で正解：${tries}回中${right}回`,
  guided: (tries) => `案内つき：${tries}回`,
  judged: (run) =>
    `答えが見えていないときだけ数えます。「覚えた」になるには、その時刻にほかのカードを置かずに、2回以上の練習にまたがって${run}回続けて正解する必要があります。`,
  unjudged: (lessons) => `答えの記録がない練習（${lessons}回）は数えていません。`,
  stickers: (won) => `シールの時計：13枚中${won}枚`,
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
  mine: 'ぼくの ばんだよ。みててね！',
  sticker: (rank) => `${rank === KING ? 'キング' : at(TIMES, rank - 1)}の シールを あげるね！`,
  wellDone: 'よくできました！',
  finished(hours) {
    if (hours === 0) return 'キングが おうちに かえったよ。';
    return hours === 12 ? 'とけいが ぜんぶ できたね！' : `じかんが ${at(THINGS, hours - 1)} そろったね！`;
  },
  again: 'もういっかい',
};
