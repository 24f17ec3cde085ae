// Spanish, model-translated from src/text/en.
import { at, type Card, rankOf, suitOf } from '../../cards/card.ts';
import { CENTRE } from '../../engine/table.ts';
import { capital, type Grammar, grammarOf } from '../grammar.ts';

const grammar = grammarOf('es');
export const number: Grammar['number'] = grammar.number;
export const percent: Grammar['percent'] = grammar.percent;
export const list: Grammar['list'] = grammar.list;
const plural: Grammar['plural'] = grammar.plural;
const WORDS = 'cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce'.split(' ');
const RANKS = ['as', ...WORDS.slice(2, 11), 'jota', 'reina', 'rey'];
const SUITS = { C: 'tréboles', D: 'diamantes', H: 'corazones', S: 'picas' };
export const agree = (n: number, one: string, other: string = `${one}s`): string => plural(n, { one, other });
/** Whole millions take "de": "1.000.000 de partidas". */
export const count = (n: number, one: string, other: string = `${one}s`): string =>
  `${number(n)} ${plural(n, { one, many: `de ${other}`, other })}`;
export const word = (n: number): string => WORDS[n] ?? number(n);
export const rankName = (rank: number): string => at(RANKS, rank - 1);
const article = (rank: number) => (rank === 11 || rank === 12 ? 'la' : 'el');
export const theRank = (rank: number): string => `${article(rank)} ${rankName(rank)}`;
export const name = (card: Card): string => `${rankName(rankOf(card))} de ${SUITS[suitOf(card)]}`;
export const label = (card: Card): string => capital(name(card));
export const the = (card: Card): string => `${article(rankOf(card))} ${name(card)}`;
export const place = (hour: number): string => (hour === CENTRE ? 'el centro' : hour === 1 ? 'la una' : `las ${hour}`);
export const to = (hour: number): string => (hour === CENTRE ? 'al centro' : `a ${place(hour)}`);
export const of = (hour: number): string => (hour === CENTRE ? 'del centro' : `de ${place(hour)}`);
export const finished = (hour: number): string => `Montón ${of(hour)} completo.`;
export const remain = (cards: number): string => `${agree(cards, 'Quedó', 'Quedaron')} ${count(cards, 'carta')}`;
export const chain = (loop: readonly number[]): string => [...loop, loop[0]].join('→');
