// French, model-translated from src/text/en.
// The spaces before ! ? : ; % and inside « » are no-break spaces.
import { at, type Card, rankOf, suitOf } from '../../cards/card.ts';
import { CENTRE } from '../../engine/table.ts';
import { capital, type Grammar, grammarOf } from '../grammar.ts';

const grammar = grammarOf('fr');
export const number: Grammar['number'] = grammar.number;
export const percent: Grammar['percent'] = grammar.percent;
export const list: Grammar['list'] = grammar.list;
const plural: Grammar['plural'] = grammar.plural;
const WORDS = 'zéro un deux trois quatre cinq six sept huit neuf dix onze douze'.split(' ');
const RANKS = ['as', ...WORDS.slice(2, 11), 'valet', 'dame', 'roi'];
const SUITS = { C: 'trèfle', D: 'carreau', H: 'cœur', S: 'pique' };
export const ORDINALS: readonly string[] = ['premier', 'deuxième', 'troisième', 'quatrième'];
export const agree = (n: number, one: string, other: string = `${one}s`): string => plural(n, { one, other });
/** Whole millions take "de": "1 000 000 de parties". */
export const count = (n: number, one: string, other: string = `${one}s`): string =>
  `${number(n)} ${plural(n, { one, many: `de ${other}`, other })}`;
export const word = (n: number): string => WORDS[n] ?? number(n);
/** Cards, hours and loops are all feminine. */
export const feminine = (n: number): string => (n > 1 ? word(n) : n ? 'une' : 'aucune');
export const rankName = (rank: number): string => at(RANKS, rank - 1);
export const theRank = (rank: number): string => (rank === 1 ? 'l’' : rank === 12 ? 'la ' : 'le ') + rankName(rank);
export const name = (card: Card): string => `${rankName(rankOf(card))} de ${SUITS[suitOf(card)]}`;
export const label = (card: Card): string => capital(name(card));
export const the = (card: Card): string => `${theRank(rankOf(card))} de ${SUITS[suitOf(card)]}`;
export const place = (hour: number): string => (hour === CENTRE ? 'le centre' : `${hour} heure${hour > 1 ? 's' : ''}`);
export const to = (hour: number): string => (hour === CENTRE ? 'au centre' : `à ${place(hour)}`);
export const of = (hour: number): string => (hour === CENTRE ? 'du centre' : `de ${place(hour)}`);
export const finished = (hour: number): string => `Le tas ${of(hour)} est complet.`;
export const hidden = (cards: number): string => count(cards, 'carte cachée', 'cartes cachées');
export const chain = (loop: readonly number[]): string => [...loop, loop[0]].join('→');
