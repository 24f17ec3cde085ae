import { isHour, type PileName, pileNumber } from '../../games/table.ts';
import type { Messages } from '../messages.ts';
import { cardName, hourName, list } from './grammar.ts';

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
