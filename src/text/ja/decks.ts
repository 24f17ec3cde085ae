import { causesOf, type DeckProblem } from '../../cards/deck-problem.ts';
import type { Messages } from '../messages.ts';
import { list, number } from './grammar.ts';

const MOST_NAMED = 6;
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
      return 'このJSONは長すぎます。上限は64 MB、1つのリストにつき100万項目です。';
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
  tap: 'カードを順番にタップ',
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
