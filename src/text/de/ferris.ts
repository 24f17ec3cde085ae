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
  hub: (kings) => `Gondel 13, mit einem Schaf: ${kings} von 4 Königen`,
  wreck: (gondola) => `Gondel ${gondola}: geplatzt`,
  bang: (gondola) => `Peng! Gondel\u00a0${gondola} platzt.`,
  shortFuse: (gondola) => `Noch eine Karte, und Gondel\u00a0${gondola} platzt!`,
  timeLeft: (seconds) => `Noch ${count(seconds, 'Sekunde', 'Sekunden')}.`,
  timeUp: 'Die Zeit ist um!',
  timeUpDetail: 'Alle zwölf Gondeln platzen. Die Gäste landen per Fallschirm.',
  lostDetail: 'Ihr Gast landet per Fallschirm.',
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
  fatal: (rank) => `Zum vierten Mal ${rankName(rank)}!`,
  holdOn: 'Gut festhalten!',
  riddle: {
    find: 'Finde den Täter',
    where: 'Wo steckte der Täter?',
    choose: 'Wähle eine Gondel.',
    clue: 'Ein Tipp',
    notHim: 'Dort nicht',
    think: 'Denk nach',
    clues: [
      'Säße er in einer Gondel, die platzen kann?',
      'Such eine Gondel ohne Zündschnur, mit Blick auf alle Karten.',
    ],
  },
  caller: {
    says: 'Der Anrufer sagt:',
    begin: ['Und rundherum geht’s!', 'Noch eine Runde gefällig?', 'Ein schöner Abend für einen Knall.'],
    king: ['Ein König. Anfängerglück.', 'Zwei Könige? Nicht so schnell!', 'Drei! Den letzten findest du nie.'],
    bang: ['Peng! Das höre ich gern.', 'Hoppla. Wieder eine weg.', 'Die war leer. Diesmal.'],
    danger: ['So eine kurze Zündschnur!', 'Hoffentlich sind sie schwindelfrei.'],
    hurry: 'Ticktack! Ticktack!',
    lost: 'Gewonnen! Noch ein Spielchen?',
    won: 'Pah! Aber mich findest du nie.',
    caught: 'Dabei war das Kostüm so gut!',
  },
  story: {
    arranged: 'Geschichte: gelegte Karten',
    again: 'Die Geschichte noch einmal',
    pickUp: 'Abnehmen',
    race: 'Rette sie!',
    ring: { title: 'Klingeling!', detail: 'Deine Freunde sitzen gerade im Riesenrad, da ruft dich jemand an.' },
    call: { title: 'Eine fremde Stimme', line: 'Hast du Spielkarten? Gut. Spielen wir ein Spielchen.' },
    rules: {
      title: 'Das Spiel heißt „Die Uhr“',
      line: 'Schick jede Karte in die Gondel mit ihrer Zahl. Wozu? Wart’s ab.',
    },
    twos: [
      'Mehr ist gar nicht dabei.',
      'Eine Zwei. Wie nett.',
      'Noch eine Zwei! Nur weiter.',
      'Drei Zweien. Was wohl die vierte macht …',
    ],
    empty: 'Sie war leer. Hatte ich das nicht erwähnt? Das machen vier Gleiche.',
    fuses: { title: 'Da sind Zündschnüre!', detail: 'Hase Pip sitzt in 1, Bär Bruno in 3 und ein Schaf in 13.' },
    terms: 'Finde vorher alle vier Könige',
    promise: (seconds) =>
      seconds
        ? `Dann lasse ich sie herunter. Du hast ${count(seconds, 'Sekunde', 'Sekunden')}.`
        : 'Dann lasse ich sie herunter.',
  },
  help: {
    send: 'Schick jede Karte in ihre Gondel: Tippe auf die Gondel, zieh die Karte hin oder drück ihre Taste. Ass (A) ist 1, Bube (J) 11, Dame (Q) 12 und König (K) 13.',
    fuse: 'Jede Karte verkürzt die Zündschnur. Bei der vierten platzt die Gondel. Ist sie besetzt, hast du verloren.',
    kings: 'Deckst du vorher alle vier Könige auf, sind alle gerettet.',
    time: 'Der Countdown beginnt mit der ersten Karte. Bei null platzen alle zwölf Gondeln. Unter „Gäste“ kannst du ihn ändern oder ausschalten.',
    credit:
      'Nach einem Spiel aus Kapitel 45 des Mangas Yu-Gi-Oh! von Kazuki Takahashi. Die Bilder und Texte hier stammen von uns.',
  },
};
