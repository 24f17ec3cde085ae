import { at, rankOf } from '../../cards/card.ts';
import { CENTRE } from '../../games/table.ts';
import { capital, longDate } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import {
  atHour,
  cardCount,
  cardName,
  count,
  hourName,
  list,
  ORDINALS,
  rankName,
  ring,
  toHour,
  word,
} from './grammar.ts';

const pileCount = (amount: number) => ['keine', 'eine'][amount] ?? word(amount);
const goesTo = (rank: number) => `${rankName(rank)} kommt ${toHour(rank)}`;
const lastKing = (suits: number) => (suits === 1 ? 'König' : `${at(ORDINALS, suits - 1)} König`);
const kingCount = (kings: number, suits: number) => `${kings} von ${count(suits, 'König', 'Königen')}`;

export const play: Messages['play'] = {
  deal: (name) => `Spiel ${name}`,
  level: (level) => `Level ${level}`,
  grade: (grade) => `Stufe ${grade}`,
  day: (date) => longDate('de', date),
  ownDeck: 'Eigene Karten',
  ready: 'Die Uhr ist gelegt',
  aim: (suits) => `Schaff alle Stunden, bevor der ${lastKing(suits)} kommt.`,
  goesTo,
  turned: (card) => `${cardName(card)} kommt ${toHour(rankOf(card))}.`,
  wrongHour: (rank) => `Nicht dorthin. ${goesTo(rank)}.`,
  notThere: 'Nicht dorthin. Schau, wo es leuchtet.',
  lastKingToCome: 'Noch ein König, dann ist Schluss.',
  startInCentre: 'Beginne in der Mitte.',
  progress: (turned, all) => `${turned} von ${all} Karten`,
  kings: kingCount,
  standing: (turned, all, kings, suits) => `${turned} von ${all} aufgedeckt, ${kingCount(kings, suits)} in der Mitte.`,
  kingTurned: (kings, suits) =>
    `Der ${at(ORDINALS, kings - 1)} König.${kings === suits - 1 ? ' Einer kommt noch.' : ''}`,
  hourFinished: (hour) => `${hourName(hour)} ist fertig.`,
  pile: (hour, placed, faceDown) =>
    `${hour === CENTRE ? 'Mitte' : hourName(hour)}: ${pileCount(placed)} abgelegt, ${pileCount(faceDown)} verdeckt`,
  pileShowing: (pile, faceUp, inPlay) =>
    pile +
    (faceUp.length ? `, offen: ${list(faceUp.map(cardName))}` : '') +
    (inPlay ? `, ${cardName(inPlay)} ist dran` : ''),
  headed: (title, detail) => `${title}${/[.!?]$/.test(title) ? '' : '.'} ${detail}`,
  running: 'Die Uhr läuft',
  helped: 'Mit Hilfe.',
  gaveUp: 'Du hast aufgegeben',
  putDown: 'Zurückgelegt.',
  undone: 'Zurückgenommen.',
  inSoMany: (wins, of) => `${wins} von ${of}`,
  chance: (odds) => `Gewinnchance: ${odds}`,
  struck: (hours) => (hours ? `Die Uhr schlug ${hours === 12 ? 'zwölf!' : word(hours)}` : 'Die Uhr schlug nie'),
  loopOf: (place, loops) => `Schleife ${place} von ${loops}`,
  whyWon: 'Alles führt zu einem König',
  whyWonDetail: (first) =>
    `Unter ${list(first.map(String))} lag ein König. Eine Stunde wird golden, wenn ihre unterste Karte zu einer goldenen gehört.`,
  won: 'Die Uhr schlägt!',
  wonDetail: (all) => `Gewonnen: Alle ${all} Karten sind am Ziel. Das klappt in 1 von 13 Spielen.`,
  lost({ waiting, suits }) {
    if (waiting === 1) return 'Eine Karte fehlte!';
    return waiting <= suits + 1 ? 'So knapp!' : 'Die Uhr steht still';
  },
  lostDetail: ({ waiting, suits }) => `Der ${lastKing(suits)} kam ${cardCount(waiting)} zu früh.`,
  why: (loops) => (loops === 1 ? 'Eine Schleife' : `${capital(word(loops))} Schleifen`),
  whyDetail: (loops) =>
    loops.flat().length === 1
      ? `Die unterste Karte ${atHour(at(loops.flat(), 0))} gehört dorthin. Nur sie selbst hätte sich aufdecken können.`
      : `Diese untersten Karten warten aufeinander, statt zu einem König zu führen: ${loops.map(ring).join(', ')}.`,
};
