// What the first table says. It is downloaded with the page.

import { at, rankOf } from '../../cards/card.ts';
import { CENTRE } from '../../engine/table.ts';
import { capital, longDate, roughPercent } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { atHour, cardName, count, hourName, list, ORDINALS, rankName, ring, toHour, word } from './grammar.ts';

export const cards: Messages['cards'] = { rank: rankName, card: cardName, hour: hourName };

export const games: Messages['games'] = {
  clock: { name: 'Die Uhr' },
  kingmaker: { name: 'Königsmacher' },
  peek: { name: 'Spicken' },
  ferris: { name: 'Riesenrad' },
  watch: { name: 'Taschenuhr' },
  grandfather: { name: 'Großvaters Uhr' },
};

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
  replayed: 'Wiederholung: Das erste Ergebnis zählt.',
  gaveUp: 'Du hast aufgegeben',
  putDown: 'Zurückgelegt.',
  keys: {
    send: 'Karte auf ihren Stapel legen',
    putDown: 'Karte zurücklegen',
    autoplay: 'Automatik oder Pause',
    why: 'Am Ende zeigen, warum',
  },
  undone: 'Zurückgenommen.',
  inSoMany: (wins, of) => `${wins} von ${of}`,
  percent: (share) => `${roughPercent(share, ',')}\u00a0%`,
  showFraction: 'Chance als Bruch zeigen',
  chance: (odds) => `Gewinnchance: ${odds}`,
  struck: (hours) => (hours ? `Die Uhr schlug ${hours === 12 ? 'zwölf!' : word(hours)}` : 'Die Uhr schlug nie'),
  loopOf: (place, loops) => `Schleife ${place} von ${loops}`,
  whyWon: 'Alles führt zu einem König',
  whyWonDetail: (first) =>
    `Unter ${list(first.map(String))} lag ein König. Eine Stunde wird golden, wenn ihre unterste Karte zu einer goldenen gehört.`,
  won: 'Gewonnen!',
  wonDetail: ({ cards: all, hours }) =>
    `Die Uhr schlug ${word(hours)}: Alle ${all} Karten sind am Ziel. Das klappt in 1 von ${hours + 1} Spielen.`,
  lost: 'Diesmal nicht',
  lostDetail: ({ finished: { length: hours }, suits }) =>
    `${play.struck(hours)}: ${hours ? count(hours, 'Stunde war', 'Stunden waren') : 'Keine Stunde war'} fertig, als der ${lastKing(suits)} kam.`,
  why: (loops) => (loops === 1 ? 'Eine Schleife' : `${capital(word(loops))} Schleifen`),
  whyDetail: (loops) =>
    loops.flat().length === 1
      ? `Die unterste Karte ${atHour(at(loops.flat(), 0))} gehört dorthin. Nur sie selbst hätte sich aufdecken können.`
      : `Diese untersten Karten warten aufeinander, statt zu einem König zu führen: ${loops.map(ring).join(', ')}.`,
};

export const problems: Messages['problems'] = {
  deal(problem) {
    switch (problem.kind) {
      case 'unknown-deal':
        return `„${problem.name}“ ist keine Spielnummer. Versuch eine Zahl wie 482113907, pysol:7 oder daily.`;
      case 'deal-out-of-range':
        return `Spiel „${problem.name}“ gibt es nicht: Die Nummern reichen von ${problem.first} bis ${problem.last}.`;
      case 'no-such-date':
        return `„${problem.name}“ ist kein gültiges Datum. Schreib es so: daily:2027-01-31.`;
      case 'undated-daily':
        return 'Das Spiel des Tages braucht hier sein Datum, etwa daily:2027-01-31.';
      case 'broken-deck-name':
        return `„${problem.name}“ ergibt kein ganzes Blatt. Vielleicht wurde etwas abgeschnitten oder verändert.`;
      case 'no-next-deal':
        return `Nach „${problem.name}“ kommt kein Spiel mehr.`;
    }
  },
  game(problem) {
    switch (problem.kind) {
      case 'illegal-move':
        return `„${problem.move}“ ist hier kein erlaubter Zug.`;
      case 'unknown-game':
        return `Ein Spiel namens „${problem.name}“ gibt es nicht. Es gibt ${list(problem.games)}.`;
      case 'bad-riders':
        return `„${problem.riders}“ geht nicht als Fahrgäste. Nenne eine oder mehrere Gondeln von 1 bis 12, jede einmal, etwa 1,3.`;
      case 'bad-seconds':
        return `„${problem.seconds}“ geht nicht als Countdown. Nenne eine ganze Zahl von Sekunden bis 3600, oder 0 für keinen.`;
      case 'bad-forks':
        return `„${problem.forks}“ geht nicht als Gabelungen. Nenne Stunden von 1 bis 12, jede einmal, etwa 2,4,6.`;
      case 'bad-level':
        return `Level „${problem.level}“ gibt es nicht: Die Level reichen von 1 bis 60.`;
      case 'bad-day':
        return `„${problem.day}“ ist kein gültiges Datum. Schreib es so: 2027-01-31.`;
      case 'bad-grade':
        return `Stufe „${problem.grade}“ gibt es nicht: Die Stufen reichen von 1 bis 7.`;
      case 'too-few-kings':
        return 'Dieses Spiel ist nicht lösbar: Es braucht mindestens fünf Könige, und ein Blatt hat vier. Versuch ein anderes.';
      case 'small-clock':
        return `Dieses Blatt ist eine kleine Uhr mit ${problem.hours} Stunden. Darauf spielt man nur „Die Uhr“.`;
      case 'short-deck':
        return `Dieses Spiel braucht alle 52 Karten, das Blatt hat aber ${problem.cards}.`;
    }
  },
  shuffle(problem) {
    switch (problem.kind) {
      case 'bad-shuffle':
        return `„${problem.shuffle}“ ist keine Mischart. Nenne riffle oder overhand und 0 bis ${problem.most} Durchgänge, etwa riffle:3.`;
      case 'bad-pack':
        return `„${problem.pack}“ ist kein sortiertes Blatt. Wähle ranks, reversed oder suits.`;
      case 'pack-without-shuffle':
        return 'Zu einem sortierten Blatt gehört eine Mischart, etwa riffle:3.';
    }
  },
};

export const shell: Messages['shell'] = {
  pageTitle: (screen) => `${screen} · Clock Solitaire`,
  games: 'Spiele',
  playGame: (game) => `„${game}“ spielen`,
  backTo: (game) => `Zurück zum Spiel: ${game}`,
  today: 'Heute',
  learn: 'Lernen',
  calm: 'Ruhe',
  odds: 'Chancen',
  statistics: 'Statistik',
  howToPlay: 'Anleitung',
  mute: 'Ton aus',
  menu: 'Menü',
  close: 'Schließen',
  table: 'Tisch',
  readTable: 'Tisch vorlesen',
  turnCard: 'Aufdecken',
  placeCard: 'Ablegen',
  skip: 'Überspringen',
  goBack: 'Zurückgehen',
  giveUp: 'Aufgeben',
  back: 'Zu meinem Spiel',
  dealAgain: 'Neu geben',
  undo: 'Zurück',
  redo: 'Vor',
  auto: 'Auto',
  pause: 'Pause',
  replay: 'Nochmal',
  next: 'Weiter',
  why: 'Warum?',
  hint: 'Tipp',
  playHint: 'Ausführen',
  paused: 'Angehalten.',
  speed: 'Tempo der Automatik',
  speeds: ['Sehr langsam', 'Langsam', 'Mittel', 'Schnell', 'Fast sofort'],
  newDeal: 'Neues Spiel',
  replayDeal: 'Dieses Spiel wiederholen',
  daily: 'Spiel des Tages',
  ownDeck: 'Eigene Karten eingeben',
  goToDeal: 'Zu Spiel Nr.',
  go: 'Los',
  badLink: 'Dieser Link funktioniert nicht',
  noSuchScreen: (name) => `Es gibt kein Spiel und keine Seite namens „${name}“.`,
  loadFailed: 'Das ließ sich nicht laden. Prüfe deine Verbindung.',
  updateReady: 'Eine neue Version ist da.',
  update: 'Aktualisieren',
  tryAgain: 'Erneut versuchen',
  trouble: {
    unsaved:
      'Dieser Browser kann gerade nicht speichern. Spielen kannst du trotzdem, und eine Sicherung aus der Statistik enthält alles.',
    'set-aside': 'Etwas Gespeichertes war nicht lesbar und wurde beiseitegelegt. Der Rest ist sicher.',
    outdated: 'Diese Seite ist älter als das Gespeicherte. Lade sie neu, um weiter zu speichern.',
  },
  mayForget:
    'Safari löscht nach sieben Tagen ohne Besuch, was hier gespeichert ist. Das verhinderst du, wenn du die Seite zum Home-Bildschirm oder Dock hinzufügst. Eine Sicherung aus der Statistik bringt alles dorthin.',
};

export const embed: Messages['embed'] = {
  tooOld:
    'Dieser Browser ist zu alt für Clock Solitaire. Nötig ist mindestens Safari 15.4, Chrome 100 oder Firefox 115.',
  badAttribute: (name, value, choices) => `${name}="${value}" geht hier nicht. Möglich sind: ${choices}.`,
  clash: (name, other) => `${name} und ${other} passen nicht zusammen.`,
  copyCode: 'Einbettungscode kopieren',
};
