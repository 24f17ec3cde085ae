import { rankOf } from '../../cards/card.ts';
import type { Messages } from '../messages.ts';
import { cardName, count, list, number, percent, rankName, word } from './grammar.ts';

const toGondola = (rank: number) => `${rankName(rank)} kommt in Gondel\u00a0${rank}`;

export const ferris: Messages['ferris'] = {
  ready: 'Rette die Fahrgäste!',
  aim: 'Finde alle vier Könige, bevor eine besetzte Gondel platzt.',
  ridersAt: (gondolas) =>
    `Besetzt ${gondolas.length === 1 ? 'ist Gondel' : 'sind die Gondeln'} ${list(gondolas.map(String))}.`,
  start: 'Start',
  startAtHub: 'Beginne mit Gondel 13 in der Mitte.',
  resume: 'Weiter',
  paused: 'Pause',
  pausedDetail: 'Karten und Zeit stehen still.',
  goesTo: toGondola,
  turned: (card) => `${cardName(card)} kommt in Gondel ${rankOf(card)}.`,
  notThere: (rank) => `Nicht dorthin. ${toGondola(rank)}.`,
  gondola: (gondola, rider, placed) => `Gondel ${gondola}${rider ? ', besetzt' : ''}: ${placed} von 4 Karten`,
  wreck: (gondola) => `Gondel ${gondola}: geplatzt`,
  bang: (gondola) => `Peng! Gondel\u00a0${gondola} platzt.`,
  shortFuse: (gondola) => `Noch eine Karte, und Gondel\u00a0${gondola} platzt!`,
  timeLeft: (seconds) => `Noch ${count(seconds, 'Sekunde', 'Sekunden')}.`,
  timeUp: 'Die Zeit ist um!',
  timeUpDetail: 'Alle zwölf Gondeln platzen. Die Gäste landen per Fallschirm.',
  lostDetail: 'Ihr Gast landet per Fallschirm. Versuch es noch mal!',
  won: 'Alle gerettet!',
  wonDetail: 'Der vierte König kam rechtzeitig.',
  question: 'Und wo steckte der Täter? Wähle eine Gondel.',
  tell: 'Lösung',
  caught: 'Erwischt! In Gondel 13',
  missed: 'Er saß in Gondel 13',
  answer: 'Nur dort war er sicher, und er konnte die Karten sehen.',
  setUp: 'Gäste',
  setUpTitle: 'Fahrgäste und Zeit',
  riders: 'Besetzte Gondeln',
  odds: (riders, oneIn) =>
    `Mit ${riders === 1 ? 'einem Fahrgast' : `${word(riders)} Fahrgästen`} und genug Zeit gewinnst du genau 1 von ${oneIn} Spielen (${percent(1 / oneIn, 1)}).`,
  countdown: 'Countdown',
  seconds: (seconds) => (seconds ? `${number(seconds)} s` : 'Aus'),
  nextDeal: 'Änderungen gelten ab dem nächsten Spiel.',
  help: {
    send: 'Schick jede Karte in ihre Gondel: Tippe auf die Gondel, zieh die Karte hin oder drück ihre Taste. Ass (A) ist 1, Bube (J) 11, Dame (Q) 12 und König (K) 13.',
    fuse: 'Jede Karte verkürzt die Zündschnur. Bei der vierten platzt die Gondel. Ist sie besetzt, hast du verloren.',
    kings: 'Deckst du vorher alle vier Könige auf, sind alle gerettet.',
    time: 'Der Countdown beginnt mit der ersten Karte. Bei null platzen alle zwölf Gondeln. Unter „Gäste“ kannst du ihn ändern oder ausschalten.',
    credit:
      'Nach einem Spiel aus Kapitel 45 des Mangas Yu-Gi-Oh! von Kazuki Takahashi. Die Bilder und Texte hier stammen von uns.',
  },
};
