// Japanese, model-translated.
import { at, type Card, rankOf, suitOf } from '../../cards/card.ts';
import { CENTRE } from '../../engine/table.ts';
import { type Grammar, grammarOf } from '../grammar.ts';

const grammar = grammarOf('ja');
export const number: Grammar['number'] = grammar.number;
export const percent: Grammar['percent'] = grammar.percent;
export const list: Grammar['list'] = grammar.list;
export const RANKS: readonly string[] = 'エース 2 3 4 5 6 7 8 9 10 ジャック クイーン キング'.split(' ');
const SUITS = { C: 'クラブ', D: 'ダイヤ', H: 'ハート', S: 'スペード' };
export const rankName = (rank: number): string => at(RANKS, rank - 1);
export const cardName = (card: Card): string => `${SUITS[suitOf(card)]}の${rankName(rankOf(card))}`;
export const hourName = (hour: number): string => (hour === CENTRE ? '中央' : `${hour}時`);
export const ring = (loop: readonly number[]): string => [...loop, loop[0]].join('→');
