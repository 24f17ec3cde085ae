// German, model-translated.
import { at, type Card, KING, rankOf, suitOf } from '../../cards/card.ts';
import { CENTRE } from '../../engine/table.ts';
import { type Grammar, grammarOf } from '../grammar.ts';

const grammar = grammarOf('de');
export const number: Grammar['number'] = grammar.number;
export const percent: Grammar['percent'] = grammar.percent;
export const list: Grammar['list'] = grammar.list;
const plural: Grammar['plural'] = grammar.plural;
const RANKS = 'Ass Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König'.split(' ');
const SUITS = { C: 'Kreuz', D: 'Karo', H: 'Herz', S: 'Pik' };
const WORDS = 'null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf'.split(' ');
export const ORDINALS: readonly string[] = ['erste', 'zweite', 'dritte', 'vierte'];
export const count = (amount: number, one: string, other: string): string =>
  `${number(amount)} ${plural(amount, { one, other })}`;
export const cardCount = (amount: number): string => count(amount, 'Karte', 'Karten');
export const gameCount = (amount: number): string => count(amount, 'Spiel', 'Spiele');
export const moveCount = (amount: number): string => count(amount, 'Zug', 'Züge');
export const gamesDative = (amount: number): string => count(amount, 'Spiel', 'Spielen');
export const movesDative = (amount: number): string => count(amount, 'Zug', 'Zügen');
export const word = (amount: number): string => WORDS[amount] ?? number(amount);
export const rankName = (rank: number): string => at(RANKS, rank - 1);
export const cardName = (card: Card): string => `${SUITS[suitOf(card)]}-${rankName(rankOf(card))}`;
export const article = (rank: number): string => (rank === 1 ? 'Das' : rank === 11 || rank === KING ? 'Der' : 'Die');
/** "Bube" is a weak noun: "den Herz-Buben". */
export const accusative = (card: Card): string =>
  `${article(rankOf(card)).toLowerCase().replace('der', 'den')} ${cardName(card)}${rankOf(card) === 11 ? 'n' : ''}`;
export const hourName = (hour: number): string => (hour === CENTRE ? 'die Mitte' : `${hour}\u00a0Uhr`);
export const toHour = (hour: number): string => `${hour === CENTRE ? 'in' : 'auf'} ${hourName(hour)}`;
export const atHour = (hour: number): string => (hour === CENTRE ? 'in der Mitte' : `bei ${hourName(hour)}`);
export const ring = (loop: readonly number[]): string => [...loop, loop[0]].join('→');
