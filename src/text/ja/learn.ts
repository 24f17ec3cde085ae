import { at, KING } from '../../cards/card.ts';
import type { Messages } from '../messages.ts';
import { RANKS } from './grammar.ts';

// Learn spells its numbers out, because a reading depends on the counter: 4 is よん, but 4時 is よじ.
const NUMBERS = 'いち に さん よん ご ろく なな はち きゅう じゅう じゅういち じゅうに'.split(' ');
const TIMES = 'いちじ にじ さんじ よじ ごじ ろくじ しちじ はちじ くじ じゅうじ じゅういちじ じゅうにじ'.split(' ');
const THINGS = 'ひとつ ふたつ みっつ よっつ いつつ むっつ ななつ やっつ ここのつ じゅっこ じゅういっこ'.split(' ');
const isNumeral = (rank: number) => rank > 1 && rank <= 10;
const spokenRank = (rank: number) => at(isNumeral(rank) ? NUMBERS : RANKS, rank - 1);
/** Without the particles は and へ, which a voice can misread among kana. */
const way = (rank: number) =>
  `${spokenRank(rank)}${isNumeral(rank) ? 'の カード' : ''}を、${rank === KING ? 'まんなか' : at(TIMES, rank - 1)}に おこう。`;

export const learn: Messages['learn'] = {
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
};
