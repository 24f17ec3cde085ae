import type { Messages } from '../messages.ts';
import { accusative, atHour, cardName, count, hourName, list, moveCount, ring, word } from './grammar.ts';

export const peek: Messages['peek'] = {
  title: 'Wohin mit den Königen?',
  aim: 'Tausch sie mit untersten Karten, bis jede Stunde golden ist, also zu einem König führt.',
  chosen: (king) => `Wähle nun eine unterste Karte für ${accusative(king)}.`,
  chooseKing: 'Wähle zuerst einen König.',
  king: (king, hour) => `${cardName(king)}, ${atHour(hour)}`,
  bottom: (card, hour) => `Unterste Karte ${atHour(hour)}: ${cardName(card)}`,
  exchanged: (king, hour, card) => `${cardName(king)} gegen ${accusative(card)} ${atHour(hour)} getauscht.`,
  score: (exchanges, par) => `${moveCount(exchanges)} · Par ${par}`,
  start: 'Uhr starten',
  asItLies: 'Sie geht auf, wie sie liegt',
  gold: (hours) => `${hours} von 12 Stunden ${hours === 1 ? 'führt' : 'führen'} zu einem König.`,
  loopsTitle: (loops) =>
    loops ? `Noch ${loops === 1 ? 'eine Schleife' : `${word(loops)} Schleifen`}` : 'Keine Schleife mehr',
  loops: (loops) => `Ein König unter einer Stunde löst ihre Schleife: ${list(loops.map(ring))}.`,
  solved: 'Jede Stunde führt zu einem König. Starte die Uhr!',
  bestTitle: 'Ein bester Zug',
  best: (king, hour) => `Leg ${accusative(king)} unter ${hourName(hour)}.`,
  lessonTitle: 'Eine Schleife!',
  lesson: 'Diese Stunden warten aufeinander. Tippe auf einen König, dann auf eine leuchtende Karte.',
  won: (exchanges, par) => (exchanges === par ? 'Mit Par gelöst!' : 'Aufgegangen!'),
  wonDetail: (exchanges, par) =>
    exchanges === par
      ? `${moveCount(exchanges)}: Kürzer geht es nicht.`
      : `Du hast ${moveCount(exchanges)} gebraucht. Es geht auch mit ${par}.`,
  lost: 'Eine Schleife blieb',
  lostDetail: (cards) =>
    `${count(cards, 'Karte blieb', 'Karten blieben')} verdeckt. Geh zurück und versuch es noch mal.`,
  difficulty: 'Schwierigkeit (Par)',
  help: {
    look: 'Du siehst die 13 untersten Karten und die vier Könige. Allein die untersten Karten entscheiden, ob die Uhr aufgeht.',
    loop: 'Jede Stunde zeigt dorthin, wo ihre unterste Karte hingehört. Stunden, die eine Schleife bilden, werden nie fertig.',
    exchange:
      'Tippe auf einen König oder zieh ihn, um ihn gegen eine unterste Karte zu tauschen. Diese Stunde zeigt dann zur Mitte.',
    start:
      'Starte die Uhr, wenn keine Schleife mehr übrig ist. Par ist die kleinste Zahl von Zügen, die dafür reicht: ein Tausch pro Schleife.',
    par: 'Tipp auf den Namen des Spiels, um ein Par von 1 bis 6 zu wählen.',
  },
};
