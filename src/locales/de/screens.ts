// What every other screen and dialog says. It is downloaded with the first of them that is opened.

import { KING, rankOf } from '../../cards/card.ts';
import { causesOf, type DeckProblem } from '../../cards/deck-problem.ts';
import type { Method } from '../../cards/hand-shuffle.ts';
import type { Advice } from '../../features/learn/report.ts';
import type { Messages } from '../messages.ts';
import {
  article,
  cardCount,
  cardName,
  count,
  gameCount,
  gamesDative,
  hourName,
  list,
  movesDative,
  number,
  percent,
  rankName,
  toHour,
  word,
} from './grammar.ts';

export const help: Messages['help'] = {
  clock: {
    turn: 'Zwölf Stapel liegen rund um die Uhr, einer in der Mitte. Deck die oberste Karte der Mitte auf.',
    slide: 'Schieb sie offen unter den Stapel ihrer Stunde. Deck dort die oberste Karte auf, und so weiter.',
    courts: 'Das Ass (A) ist 1, der Bube (J) 11 und die Dame (Q) 12. Könige (K) kommen in die Mitte.',
    kings:
      'Die ersten drei Könige schaden nicht. Der vierte beendet das Spiel: Ist er die allerletzte Karte, hast du gewonnen.',
    input:
      'Tippe auf die Karte oder ihre Stunde, zieh sie hin oder drück die Leertaste. Zu entscheiden gibt es nichts, und eins von 13 Spielen geht auf.',
  },
  real: {
    title: 'Mit echten Karten spielen',
    previous: 'Zurück',
    next: 'Weiter',
    again: 'Von vorn',
    stepOf: (step, steps) => `${step} von ${steps}`,
    steps: {
      shuffle: {
        title: 'Gut mischen',
        words:
          'Nimm 52 Karten ohne Joker. Breite sie verdeckt aus und rühr sie eine ganze Minute durch, oder riffle mindestens siebenmal.',
      },
      firstRound: {
        title: 'Einmal rund um die Uhr geben',
        words:
          'Stell dir auf dem Tisch eine Uhr vor. Leg auf jede Stunde eine verdeckte Karte, von 1 Uhr bis 12 Uhr. Dann kommt eine in die Mitte.',
      },
      otherRounds: {
        title: 'Noch drei Runden geben',
        words:
          'Mach genauso weiter, bis alle Karten verteilt sind. Nun liegen 13 Stapel mit je vier verdeckten Karten da.',
      },
      firstCard: {
        title: 'Die oberste Karte der Mitte aufdecken',
        words:
          'Ihr Wert ist ihre Stunde: Diese Drei gehört auf 3 Uhr. Das Ass ist 1, der Bube 11, die Dame 12. Die Farbe ist egal.',
      },
      slide: {
        title: 'Die Karte unter ihre Stunde schieben',
        words:
          'Die Drei kommt offen unter Stapel 3, ein Ende schaut heraus. Deck dort die oberste Karte auf, und so weiter. Dieser Bube kommt auf die 11.',
      },
      king: {
        title: 'Ein König kommt in die Mitte',
        words:
          'Schieb ihn unter den mittleren Stapel und deck dort die oberste Karte auf. Die ersten drei Könige schaden nicht. Erst der vierte beendet das Spiel.',
      },
      lost: {
        title: 'Der vierte König kommt zu früh: verloren',
        words:
          'Liegt noch eine Karte verdeckt, ist das Spiel verloren. Dein Ergebnis sind die geschlagenen Stunden: die mit vier offenen Karten.',
      },
      won: {
        title: 'Der vierte König kommt zuletzt: gewonnen',
        words:
          'Jede Karte liegt offen auf ihrer Stunde, und die Uhr schlägt zwölf. Die Karten sind nun sortiert, also misch vor dem nächsten Spiel gut.',
      },
    },
  },
  guide: 'Alle Regeln zum Lesen und Drucken',
  keysTitle: 'Tasten',
  space: 'Leertaste',
  enter: 'Enter',
  keys: {
    hear: 'Karte noch einmal hören, am Ende neu geben',
    move: 'Auf dem Tisch von Stapel zu Stapel gehen',
    press: 'Diesen Stapel wählen',
    button: 'Den Knopf im Fokus drücken',
    reach: 'Zu den Stapeln gehen. Dort wählen Leertaste und Enter einen Stapel',
    list: 'Diese Liste',
  },
  credits: 'Bildkarten von Adrian Kennard. Deine Spiele bleiben auf diesem Gerät.',
  licences: 'Lizenzen',
};

export const coaching: Messages['coaching'] = {
  help: {
    wait: 'Eine Stunde wartet auf die Stunden ihrer Karten und wird golden, wenn diese alle golden sind. Vergolde alle zwölf.',
    crown:
      'Tippe auf eine Stunde, um sie zu krönen: Sie ist sofort golden, und das Gold breitet sich aus. Ein zweites Tippen nimmt den König zurück.',
    loop: 'Stunden, die aufeinander warten, bilden eine Schleife, und jede Schleife braucht einen König. Du hast gerade genug: Such, wo sich Schleifen kreuzen.',
    trace:
      'Wähle „Folgen“, drücke eine Stunde und folge ihren Karten, oder ziehe von Stunde zu Stunde. Ein Weg, der sich schließt, bleibt als Schleife gemerkt, und ihr Zeichen steht an jeder ihrer Stunden.',
    tools:
      '„Streichen“ kreuzt eine Stunde aus, die keinen König braucht. Das geht auch mit Rechtsklick oder langem Drücken.',
    flawless:
      'Makellos ist eine Lösung ohne Tipp und ohne Rücknahme. Folgen und Streichen kosten nichts, und es gibt kein Zeitlimit.',
    why: 'Eine Krone ist ein König ganz unten im Stapel. Sind alle Stunden golden, geht die Uhr auf, wie herum die gezeigten Karten auch liegen.',
  },
};

export const guide: Messages['guide'] = {
  title: (game) => `${game}: die Spielregeln`,
  otherGames: 'Regeln der anderen Spiele',
  languages: 'Sprachen',
  clock: {
    title: 'Die Uhr: Regeln der Uhren-Patience (Clock Solitaire)',
    lead: 'Die Uhr ist ein Kartenspiel für eine Person, ausgelegt wie ein Zifferblatt. Bring jede Karte auf ihre Stunde, bevor der vierte König kommt. Zu entscheiden gibt es nichts, und eins von 13 Spielen geht auf.',
    need: 'Das brauchst du',
    needs: 'Ein gewöhnliches Blatt mit 52 Karten und eine freie Fläche von etwa 60 cm Durchmesser.',
    deal: 'Mischen und geben',
    play: 'Spielen',
    samePile: 'Gehört eine Karte zu dem Stapel, von dem sie kommt, schieb sie darunter und deck die nächste auf.',
    end: 'So endet das Spiel',
    onlyFourth:
      'Manche Anleitungen lassen das Spiel bei jedem König enden. Das ist ein Irrtum: Nur der vierte beendet es. Eine verdeckte Karte zählt nicht, auch wenn sie auf ihrer Stunde liegt. Neu gegeben wird nicht.',
    odds: 'Die Chancen',
    oddsAre:
      'Genau 1 von 13 Spielen geht auf, etwa 7,7 %. Die Hälfte aller Spielenden hat bis zum neunten Spiel gewonnen.',
    oddsWhy:
      'Die nächste Karte kann mit gleicher Chance jede noch nicht gesehene sein. Das Spiel ist also so, als decktest du einen gemischten Stapel bis zum vierten König auf. Du gewinnst, wenn seine letzte Karte ein König ist, und 4 der 52 Karten sind Könige.',
    tidy: 'Tipps für einen ordentlichen Tisch',
    tips: [
      'Markiere vor dem Geben 12, 3, 6 und 9, dann wird der Kreis gleichmäßig.',
      'Lass die offenen Karten nach außen herausschauen, damit du jeden Stapel erkennst.',
      'Druck diese Seite aus, und du hast dreizehn Stundenmarken zum Ausschneiden.',
    ],
    child: 'Mit einem Kind spielen',
    withChild:
      'Man muss nicht lesen können, und schlechte Züge gibt es nicht. Lass das Kind die Zeichen zählen und jede Stunde suchen. Zählt am Ende gemeinsam die geschlagenen Stunden. Kürzer wird es mit nur einer oder zwei Farben: Der letzte König beendet das Spiel, die Chancen bleiben gleich.',
    childOnScreen: 'Lernen: Übungen am Bildschirm für Kinder',
    peek: 'Eine Hausregel: Spicken',
    peeking:
      'Die untersten Karten entscheiden das Spiel. Sieh sie dir vorher an und such die Könige. Jede unterste Karte zeigt auf einen Stapel. Folge ihnen von Stunde zu Stunde: Führt jede Stunde zu einem König, gewinnst du. Laufen manche im Kreis, tausch Könige gegen unterste Karten, bis keine Schleife bleibt. So geht jedes Spiel auf.',
    history: 'Namen und Geschichte',
    historyIs:
      'Die Uhr heißt auch Uhrenpatience, auf Englisch Clock Patience und manchmal Travellers, Hidden Cards, Sundial oder Four of a Kind. In britischen Büchern steht sie seit dem 19. Jahrhundert. Kinder, die noch nicht lesen konnten, lernten damit die Kartenwerte. Travellers wird traditionell in Reihen ausgelegt.',
    grandfather: 'Ist das dasselbe wie Großvaters Uhr?',
    grandfatherDiffers:
      'Nein, auch wenn die Uhr oft so genannt wird. Großvaters Uhr ist ein Denkspiel mit offenen Karten. Zwölf Karten bilden das Zifferblatt, und du baust aus acht Spalten in derselben Farbe darauf auf. Etwa 98 % der Spiele sind lösbar.',
    markers: 'Stundenmarken zum Ausschneiden',
    markersHow: 'Leg sie wie eine Uhr aus, mit der Krone in der Mitte, und gib die Karten daneben.',
  },
};

export const shelf: Messages['shelf'] = {
  clock: {
    about: 'Leg jede Karte auf ihre Stunde, bevor der vierte König kommt.',
    odds: 'Geht in 1 von 13 Spielen auf',
  },
  kingmaker: {
    about: 'Ein Rätsel: Kröne genau die richtigen Stunden, bis alle zwölf golden sind.',
    odds: '60 Level und jeden Tag ein neues Rätsel',
  },
  peek: {
    about: 'Sieh dir die untersten Karten an und versetze die Könige so, dass die Uhr aufgeht.',
    odds: 'Immer lösbar',
  },
  ferris: {
    about: 'Rette die Fahrgäste, bevor die Zeit abläuft.',
    odds: 'Wer flink ist, gewinnt 1 von 3 Spielen',
  },
  watch: { about: 'Die Uhr mit einer zweiten Chance.', odds: 'Geht bei bester Wahl zu 37 % auf' },
  grandfather: {
    about: 'Ein Denkspiel mit offenen Karten. Auch „Die Uhr“ wird oft so genannt, ist aber ein anderes Spiel.',
    odds: '98 % der Spiele sind lösbar',
  },
  learn: 'Für Kinder, ganz ohne Lesen',
  calm: 'Eine Nachttischuhr, die von selbst spielt',
  todayWaiting: 'Die Uhr und das Rätsel des Tages',
  todayDone: 'Für heute erledigt',

  levels: (solved, levels) => `${solved} von ${levels} Leveln`,
  wonOf: (won, played) => `${number(won)} von ${number(played)} gewonnen`,
  stickers: (won, all) => `${won} von ${all} Stickern`,

  menu: {
    inProgress: 'Angefangen',
    moreToPlay: 'Mehr zum Spielen',
    levels: 'Level für Königsmacher',
    rules: 'Regeln',
    numbers: 'Ergebnisse und Chancen',
    app: 'Diese App',
    moves: (moves) => `${number(moves)} ${moves === 1 ? 'Zug' : 'Züge'}`,
    showAll: (games) => `Alle ${number(games)} zeigen`,
  },
};

export const settings: Messages['settings'] = {
  title: 'Einstellungen',
  theme: 'Tisch',
  themes: { system: 'Automatisch', light: 'Hell', dark: 'Dunkel', contrast: 'Hoher Kontrast' },
  back: 'Kartenrücken',
  backs: { navy: 'Marine', claret: 'Weinrot', plum: 'Pflaume', teal: 'Petrol' },
  layout: 'Anordnung',
  layouts: { dial: 'Zifferblatt', rows: 'Travellers (Reihen)' },
  sound: 'Ton',
  chance: 'Gewinnchance anzeigen',
  fourColours: 'Vierfarbiges Blatt',
  largeIndices: 'Große Eckzeichen',
  lessMotion: 'Weniger Bewegung',
  letterKeys: 'Buchstaben- und Zifferntasten',
  language: 'Sprache',
};

export const sharing: Messages['sharing'] = {
  share: 'Teilen',
  title: 'Dieses Spiel teilen',
  message: 'Nachricht und Link',
  code: 'QR-Code des Links',
  copy: 'Kopieren',
  copied: 'Kopiert.',
  copyByHand: 'Die Nachricht ist markiert, du kannst sie jetzt kopieren.',
  localOnly: 'Dieser Link funktioniert nur auf diesem Computer.',
  tellEnding: 'Verraten, wie es ausging',
  invitation: 'Geht es bei dir auf?',
  scored: (exchanges, par) => `Ich habe es in ${movesDative(exchanges)} gelöst. Par ist ${par}.`,
};

const NEWER = 'Das stammt aus einer neueren Version von Clock Solitaire. Aktualisiere und versuch es noch einmal.';

export const saves: Messages['saves'] = {
  problem(problem) {
    switch (problem.kind) {
      case 'not-a-save':
        return 'Das ist kein Spielstand.';
      case 'newer':
        return NEWER;
      case 'damaged':
        return `Der Spielstand ist beschädigt: „${problem.field}“ fehlt oder ist falsch.`;
      case 'illegal-saved-move':
        return `Der Spielstand ist beschädigt: Zug ${problem.place}, „${problem.move}“, ist nicht erlaubt.`;
    }
  },
  backupProblem(problem) {
    switch (problem.kind) {
      case 'not-a-backup':
        return 'Das ist keine Sicherung von Clock Solitaire. Wähle die .json-Datei, die du exportiert hast.';
      case 'cut-short':
        return 'Diese Sicherung ist unvollständig oder beschädigt. Nichts wurde importiert.';
      case 'too-large':
        return 'Diese Datei ist größer als 64 MB und damit keine unserer Sicherungen.';
      case 'newer':
        return NEWER;
      case 'damaged-backup':
        return `„${problem.field}“ fehlt in dieser Sicherung oder ist falsch. Nichts wurde importiert.`;
      case 'damaged-game':
        return `Spiel ${number(problem.place)} dieser Sicherung ist beschädigt. Nichts wurde importiert.`;
    }
  },
};

export const today: Messages['today'] = {
  sameForAll: 'Dieselben Karten für alle',
  grade: (grade, grades) => `Ein Rätsel der Stufe ${grade} von ${grades}`,
  carryOn: 'Weiter',
  underWay: 'Angefangen',
  played: 'Gespielt',
  run: (days) => (days === 1 ? 'Ein Tag gespielt' : `${number(days)} Tage in Folge`),
  longestRun: (days) => `Längste Serie: ${count(days, 'Tag', 'Tage')}`,
  newEachDay: 'Jeden Tag eine neue Uhr und ein Rätsel.',
  share: 'Den Tag teilen',
  earlier: 'Voriger Monat',
  later: 'Nächster Monat',

  album: (found, faces) => `Album: ${found} von ${faces}`,
  albumAbout:
    'Die Uhr kann auf dreizehn Arten enden, alle gleich wahrscheinlich, und jede hat ihr Zifferblatt. Du bekommst es beim ersten Versuch eines zufälligen Spiels oder eines Spiels des Tages.',
  filled: (games) => `Dein Album war nach ${gamesDative(games)} voll. Im Schnitt braucht man 41.`,
  notFound: 'Noch nicht gefunden',
  faces: 'Mond,Sonne,Wecker,Bahnhof,Taschenuhr,Blume,Steuerrad,Kaminuhr,Teekanne,Turm,Eule,Stern,Kuckuck'.split(','),
  newFace: (name) => `Neu: ${name}`,
  firstFace: (name) => `Dein erstes: ${name}`,
  firstFaceAbout: 'Jedes Ende hat sein Zifferblatt. Sammle alle 13 im Album.',
  noFace: {
    replay: 'Wiederholungen zählen nicht',
    chosen: 'Gewählte Spiele zählen nicht',
    early: 'Zählt erst an seinem Tag',
  },
  noWinYet: (game) => `Spiel ${number(game)}, noch kein Sieg.`,
  wonByNow(share) {
    if (Math.abs(share - 0.5) < 0.02) return 'Die Hälfte hat bis dahin gewonnen.';
    return `${share > 0.99 ? 'Fast alle' : percent(share)} haben bis dahin gewonnen.`;
  },
  sinceWin: (games) => `${gameCount(games)} seit dem letzten Sieg.`,
  wonSoFar: (won, played) => `${count(won, 'Sieg', 'Siege')} in ${gamesDative(played)}.`,
  yourLuck: 'Dein Glück ansehen',
  chooseFace: 'Tippe auf ein Zifferblatt, um es auf deine Uhr zu setzen oder wieder abzunehmen.',
  onClock: 'Auf deiner Uhr',
  toPuzzle: 'Rätsel des Tages',
};

const ORIGINS = {
  random: 'Zufälliges Spiel',
  daily: 'Spiel des Tages',
  chosen: 'Gewähltes Spiel',
  replay: 'Wiederholung',
  arranged: 'Vorbereitetes Spiel',
};

export const statistics: Messages['statistics'] = {
  unavailable: 'Dieser Browser öffnet deine gespeicherten Spiele nicht.',
  empty: 'Hier gibt es noch keine Spiele.',
  play: 'Spielen',
  played: 'Gespielt',
  won: 'Gewonnen',
  unfinished: 'Nicht beendet',
  sinceWin: 'Spiele seit dem letzten Sieg',
  faces: 'Zifferblätter im Album',
  streak: 'Siege in Folge',
  bestStreak: 'Längste Serie',
  nearestMiss: 'Am knappsten',
  solved: 'Gelöst',
  flawless: 'Makellos',
  atPar: 'Mit Par gelöst',
  leftOut: {
    played: 'Jedes Spiel zählt einmal, mit seinem ersten Ende. Wiederholungen und laufende Spiele zählen nicht.',
    faces: 'Zifferblätter gibt es für zufällige Spiele und Spiele des Tages.',
    atPar: '„Mit Par gelöst“ zählt keine Siege mit Hilfe.',
    solved: 'Jedes Rätsel zählt einmal, mit seinem besten Ergebnis, auch aus Wiederholungen.',
  },
  cards: cardCount,
  deals: 'Art des Spiels',
  origin: (origin) => ORIGINS[origin],
  luck: 'Dein Glück',
  luckCounts: 'Als Glück zählt nur der erste Versuch bei einem zufälligen Spiel.',
  luckTotal: (won, played, expected) =>
    `Du hast ${number(won)} von ${count(played, 'zufälligem Spiel', 'zufälligen Spielen')} gewonnen. Bei fairem Mischen sind es im Schnitt ${number(expected, 1)}.`,
  firstWin: (games) => `Als erstes ging das ${number(games)}. auf.`,
  noWin: (games) => `Noch kein Sieg nach ${count(games, 'zufälligem Spiel', 'zufälligen Spielen')}.`,
  drought: (games) =>
    games
      ? `${count(games, 'zufälliges Spiel', 'zufällige Spiele')} seit dem letzten, das aufging.`
      : 'Dein letztes zufälliges Spiel hast du gewonnen.',
  usualWait: 'So lange warten die meisten.',
  rareWait: (players) => `So lange wartet eine von ${number(players)} Personen.`,
  rarestWait: 'So lange wartet nicht einmal eine von einer Million Personen.',
  nextDeal: (games) => `Egal, was vorher war: Das nächste Spiel geht in 1 von ${games} Fällen auf.`,
  yourRate: 'Deine Siegquote',
  fairBand: 'Hier liegen 95 % aller Leute',
  average: 'Fairer Schnitt',
  gamesPlayed: 'Gespielte Spiele',
  chart: (rate, low, high) =>
    `Deine Siegquote ist ${percent(rate, 1)}. Nach ebenso vielen Spielen liegen 95 % aller Leute zwischen ${percent(low, 1)} und ${percent(high, 1)}.`,
  number: (amount) => number(amount),
  history: 'Verlauf',
  newer: 'Neuere',
  older: 'Ältere',
  page: (pages) => `Seite, von 1 bis ${number(pages)}`,
  lostWith: (left) => `${cardCount(left)} übrig`,
  score: (exchanges, par) => `Gelöst in ${movesDative(exchanges)}, Par ${par}`,
  helped: 'Mit Hilfe',
  move: 'Zug',
  position: (move, moves) => `Zug ${move} von ${moves}`,
  toHour: (card, hour) => `${cardName(card)} ${toHour(hour)}.`,
  toColumn: (card, column) => `${cardName(card)} in Spalte ${column}.`,
  previous: 'Voriger Zug',
  next: 'Nächster Zug',
  playDeal: 'Spiel öffnen',
  resumeGame: 'Dieses Spiel fortsetzen',
  unreadable: 'Dieses Spiel ist nicht lesbar.',
  backup: 'Sicherung',
  backupAbout:
    'Deine Spiele, Klassen und Kinder liegen nur in diesem Browser. Eine Sicherung bewahrt sie auf. Auf einem anderen Gerät ergänzt sie, was schon da ist.',
  exportBackup: 'Sicherung exportieren',
  exportCsv: 'Verlauf als CSV exportieren',
  importBackup: 'Sicherung importieren',
  working: 'Spiele werden geprüft …',
  exported: (files) => `${count(files, 'Datei', 'Dateien')} exportiert.`,
  exportedPartly:
    'Sie enthält nur, was seit dem Öffnen dieser Seite dazukam, denn der Browser öffnet das Gespeicherte nicht.',
  imported: {
    added: (games) => `Neue Spiele: ${number(games)}.`,
    advanced: (games) => `Weitergeführt: ${number(games)}.`,
    kept: (games) => `Unverändert: ${number(games)}.`,
  },
  importedDocuments: (amount) => `Aktualisierte Klassen und Kinder: ${number(amount)}.`,
  otherSettings: 'Die Sicherung hat andere Einstellungen.',
  takeSettings: 'Einstellungen übernehmen',
  settingsTaken: 'Die Einstellungen der Sicherung gelten jetzt.',
  timedOut: 'Die Zeit lief ab',
  blewUp: (gondola) => `Gondel ${gondola} flog in die Luft`,
  failed: 'Das hat nicht geklappt: Vielleicht ist der Speicher voll oder gesperrt.',
  erase: 'Alles löschen',
  eraseWarning:
    'Das löscht alles in diesem Browser: alle Spiele und Ergebnisse, das Album, die Tage und Level, die Klassen mit ihren Strichlisten, die Kinder mit ihren Übungen und Stickern, ein angefangenes Kartenspiel und die Einstellungen. Es lässt sich nicht rückgängig machen.',
  keep: 'Alles behalten',
  erased: 'Alles wurde gelöscht.',
};

export const calm: Messages['calm'] = {
  about: 'Die Uhr spielt von selbst. Ein Tippen oder eine Taste holt die Knöpfe zurück.',
  showControls: 'Knöpfe zeigen',
  goOn: 'Weiter',
  leave: 'Beenden',
  timer: 'Schlaftimer',
  minutes: (minutes) => (minutes ? `${minutes} Min.` : 'Aus'),
  darkIn: (minutes) => `Dunkel in ${minutes} Min.`,
  keepLit: 'Tippen, damit der Bildschirm anbleibt',
  offer: 'Tippen für den Schlaftimer',
  goodNight: 'Gute Nacht.',
};

const MOST_NAMED = 6;
function deckFault(problem: DeckProblem): string {
  switch (problem.kind) {
    case 'no-deck':
      return 'Hier stehen keine Karten.';
    case 'not-text':
      return 'Das ist keine Textdatei, oder UTF-16 ohne Byte-Order-Mark. Speichere sie als reinen Text oder CSV in UTF-8.';
    case 'long-paste':
      return 'Das ist zu lang: Die Grenze liegt bei 1 MB.';
    case 'long-line':
      return 'Diese Zeile ist zu lang: Die Grenze liegt bei 1 MB.';
    case 'long-json':
      return 'Dieses JSON ist zu groß: Die Grenze liegt bei 64 MB, bei Millionen kleiner Einträge darunter. Schreib ein Blatt je Zeile.';
    case 'deep-json':
      return 'Dieses JSON ist zu tief verschachtelt: Die Grenze liegt bei 64 Ebenen.';
    case 'bad-json':
      return 'Dieses JSON ist fehlerhaft oder abgeschnitten.';
    case 'no-cards-in-json':
      return 'Dieses JSON enthält weder „deck“ noch „cards“.';
    case 'open-quote':
      return 'Ein Anführungszeichen öffnet hier eine Zelle und wird an ihrem Ende nicht geschlossen. Schließ es, oder nimm es heraus.';
    case 'unsorted':
      return `„${problem.heading}“ nummeriert die Zeilen, aber „${problem.word}“ ist nicht die nächste Nummer. Sortiere die Zeilen danach, oder nimm diese Angabe heraus.`;
    case 'needs-suits':
      return 'Dieses Spiel braucht Farben, die Karten haben aber nur Werte.';
    case 'uneven-pile':
      return 'Ein Stapel muss vier Karten haben.';
    case 'stray-mark':
      return 'Ein einzelnes # beendet eine UVa-Datei, und die nennt die unterste Karte zuerst. Wähle die Reihenfolge und versuch es noch einmal.';
    case 'unknown-card':
      return `„${problem.word}“ ist keine Karte. Schreib Karten englisch, etwa AS (Pik-Ass), 10H (Herz-Zehn) oder Q♣.`;
    case 'joker':
      return `„${problem.word}“ ist ein Joker. Nimm die Joker heraus.`;
    case 'knight':
      return `„${problem.word}“ ist ein Reiter, und den gibt es in diesem Blatt nicht.`;
    case 'numbering':
      return `„${problem.word}“ deutet auf eine Zählung wie 0–12 oder 1–52 hin. Zähle die Werte von 1 (Ass) bis 13 (König).`;
    case 'no-suit':
      return `„${problem.word}“ hat keine Farbe, andere Karten aber schon.`;
    case 'misnumbered':
      return `„${problem.word}“ ist weder eine Karte noch die nächste Nummer. Nummerierte Zeilen und Spalten müssen der Reihe nach stehen.`;
    case 'left-over':
      return `„${problem.word}“ bleibt neben einem vollständigen Blatt übrig.`;
    case 'wrong-cards': {
      const { cards, repeated, missing } = problem;
      const faults = repeated.slice(0, MOST_NAMED / 2).map(({ card, times }) => `${card} kommt ${times}-mal vor.`);
      if (cards !== 52) faults.unshift(`Dieses Blatt hat ${cardCount(cards)} statt 52.`);
      if (missing.length > 0 && missing.length <= MOST_NAMED)
        faults.push(`Es ${missing.length > 1 ? 'fehlen' : 'fehlt'} ${list(missing)}.`);
      return faults.join(' ');
    }
  }
}

export const decks: Messages['decks'] = {
  label: '52 Karten eintippen oder einfügen',
  openFile: 'Datei öffnen',
  order: 'Reihenfolge',
  orders: { 'top-first': 'Oberste zuerst', 'bottom-first': 'Unterste zuerst', piles: 'Stapelweise, ab 1 Uhr' },
  understood: 'Erkannte Karten',
  repeated: (card) => `${card}, mehrfach`,
  notACard: (word) => `${word}, keine Karte`,
  noSuit: (rank) => `${rank}, ohne Farbe`,
  tap: (place) => `Tippe Karte ${place} an`,
  place: (place, card) => `Karte ${place}: ${card}`,
  gap: 'leer',
  earlierPlace: 'Vorige Karte',
  laterPlace: 'Nächste Karte',
  remove: 'Entfernen',
  insert: 'Davor einfügen',
  putIn: (place, card) => `${card} an Platz ${place}`,
  suits: { C: 'Kreuz', D: 'Karo', H: 'Herz', S: 'Pik' },
  takeBack: 'Zurücknehmen',
  clear: 'Von vorn',
  missing: 'Es fehlen',
  soFar: (cards) => `${cards} von 52 Karten.`,
  whole: 'Alle 52 Karten sind da.',
  several: (decks) => `Das ist das erste von ${number(decks)} Kartenspielen.`,
  ranksOnly: 'Die Farben werden ergänzt. Für Großvaters Uhr musst du sie selbst angeben.',
  noPuzzle: 'Königsmacher geht mit diesen Karten nicht auf: Es bräuchte mindestens fünf Könige.',
  problem: (problem) =>
    ('line' in problem ? `Zeile ${problem.line}: ` : '') + causesOf(problem).map(deckFault).join(' '),
  notice(notice) {
    switch (notice.kind) {
      case 'uva':
        return 'Das # am Ende steht für eine UVa-Datei. Daher wurde die unterste Karte zuerst gelesen.';
      case 'maybe-uva':
        return 'Das könnte eine UVa-Datei sein, die mit der untersten Karte beginnt. Gelesen wurde die oberste zuerst.';
      case 'maybe-piles':
        return 'Dreizehn Zeilen zu vier könnten Stapel sein. Gelesen wurden sie als ganzes Blatt, nicht als Stapel.';
      case 'commented':
        return `Zeile ${notice.line} enthält Karten, wurde aber übersprungen: Mit # beginnt ein Kommentar.`;
      case 'after-end':
        return `Das # in Zeile ${notice.line} beendet die Eingabe. Die Karten danach wurden nicht gelesen.`;
      case 'reordered':
        return `„${notice.word}“ gibt vielleicht eine andere Reihenfolge an. Die Zeilen wurden gelesen, wie sie dastehen.`;
      case 'rival':
        return `Die Karten wurden aus „${notice.read}“ gelesen. In „${notice.other}“ steht etwas anderes.`;
      case 'skipped':
        return `Zeile ${notice.line} wurde übersprungen: Dort stehen keine Karten.`;
    }
  },
};

const spokenTime = (hour: number) => `${hour === 1 ? 'ein' : word(hour)} Uhr`;
const way = (rank: number) =>
  `${article(rank)} ${rankName(rank)} kommt ${rank === KING ? 'in die Mitte' : `auf ${spokenTime(rank)}`}.`;

function advice(next: Advice): string {
  switch (next.kind) {
    case 'begin':
      return 'Starte eine Übung, oder legt echte Karten von Ass bis Vier aus und zählt zusammen die Zeichen.';
    case 'follows':
      return `Dein Kind folgt bisher dem Licht: Zeig ihm echte Karten von Ass bis ${rankName(next.hours)} und frag, wohin jede auf der Uhr gehört.`;
    case 'guesses':
      return `Dein Kind scheint zu raten: Zählt zusammen die Zeichen auf echten Karten von Ass bis ${rankName(Math.min(10, next.hours))}.`;
    case 'mixes':
      return `Dein Kind verwechselt ${rankName(next.rank)} und ${rankName(next.other)}: Legt die beiden echten Karten nebeneinander und sucht den Unterschied.`;
    case 'practise':
      return `Dein Kind braucht Übung mit ${list(next.ranks.map(rankName))}: Sucht diese Karten aus einem echten Kartenspiel und legt sie an ihren Platz auf einer Uhr.`;
    case 'early':
      return 'Für ein Urteil ist es noch zu früh: Spielt noch ein oder zwei Übungen.';
    case 'continue':
      return `Dein Kind hat ${next.alone} der letzten ${next.cards} Karten allein richtig gelegt: Spielt weiter, jeden Tag ein wenig.`;
    case 'well':
      return `Es läuft gut: Spielt morgen wieder, und lass dein Kind echte Karten von Ass bis ${rankName(next.hours)} wie eine Uhr um einen Teller legen.`;
    case 'done':
      return 'Dein Kind kennt alle Karten: Legt die Uhr mit einem echten Kartenspiel und spielt zusammen.';
  }
}

export const learn: Messages['learn'] = {
  about: 'Für Kinder, die noch nicht lesen können. Drück auf Start und gib das Gerät weiter.',
  start: 'Start',
  resume: 'Weiter',
  help: 'Den Weg zeigen',
  helps: { fading: 'Immer weniger', always: 'Immer', later: 'Bei Bedarf', never: 'Nie' },
  suits: 'Farben',
  comesOut: 'Ein Spiel, das aufgeht',
  arranged: 'Vorbereitetes Spiel',
  noVoice: 'Dieses Gerät hat keine deutsche Stimme. Bilder und Klänge zeigen den Weg.',
  grownUps: 'Für Erwachsene',
  gate: 'Gib das Ergebnis ein:',
  handOver: 'Kinderansicht',
  choices: 'Optionen',
  soundOn: 'Ton einschalten',
  who: 'Ein anderes Kind ist dran',
  addChild: 'Kind hinzufügen',
  removeChild: 'Dieses Kind entfernen',
  picture: 'Bild',
  lessons: 'Übungen',
  voice: 'Stimme',
  listen: 'Anhören',
  silent: 'Keine Stimme',
  doubtfulVoice:
    'Dieses Gerät nennt auch Stimmen, die nicht installiert sind. Wähl eine und hör sie an: Klingt sie englisch, installiere die Sprache in den Einstellungen zur Sprachausgabe.',
  silentMode: 'Auf einem iPhone schaltet der Stummmodus die Glockentöne ab.',
  progress: 'Fortschritt',
  next: 'So geht es weiter',
  alwaysShown: 'Der Weg wird immer gezeigt. Solange das so eingestellt ist, zählt keine Karte als allein richtig.',
  pictures: {
    fox: 'Fuchs',
    panda: 'Panda',
    frog: 'Frosch',
    rabbit: 'Hase',
    lion: 'Löwe',
    monkey: 'Affe',
    koala: 'Koala',
    unicorn: 'Einhorn',
  },
  verdicts: {
    known: 'Sitzt',
    learning: 'Auf gutem Weg',
    practise: 'Braucht Übung',
    guided: 'Folgt dem Licht',
    unmet: 'Noch nicht dran',
  },
  advice,
  alone: (right, tries) => `Allein richtig: ${right} von ${tries}`,
  guided: (cards) => `Mit dem Licht: ${cards}`,
  judged: (run) =>
    `„Allein richtig“ heißt: beim ersten Tippen, ohne Licht. Jedes falsche Tippen zählt, mit oder ohne Licht. Für „Sitzt“ braucht es ${word(run)} allein richtige Karten in Folge, in mehr als einer Übung, ohne dass eine andere Karte zu dieser Stunde gelegt wird.`,
  stickers: (won) => `Sticker-Uhr: ${won} von 13 Stickern`,
  clock: 'Uhr',
  clocks: { path: 'Wächst mit', all: 'Alle zwölf Stunden' },
  aboutGrowing: 'Dein Kind beginnt mit einer Uhr aus vier Stunden. Sitzen diese, kommen jeweils zwei dazu.',
  children: 'Kinder',
  choicesFor: (name) => `Optionen für ${name}`,
  playOn: 'Weiterspielen',
  remove: 'Entfernen',
  keep: 'Behalten',
  removeChildQuestion: (name) => `${name} entfernen?`,
  removeChildEffect: (lessons, stickers) =>
    `Dieses Kind wird mit ${count(lessons, 'Übung', 'Übungen')}, ${count(stickers, 'Sticker', 'Stickern')} und allen Geschenken entfernt, auch auf jedem Gerät, das eine Sicherung von hier importiert. Das lässt sich nicht rückgängig machen.`,
  aboutMakingOne:
    'Ein Kind, das auf zwei Geräten gespielt hat, steht nach einem Import doppelt hier. Du kannst beide zusammenführen.',
  sameAs: (name) => `Dasselbe Kind wie ${name}`,
  makeOne: 'Zusammenführen',
  keepApart: 'Getrennt lassen',
  makeOneQuestion: (kept, other) => `Sind ${kept} und ${other} dasselbe Kind?`,
  makeOneEffect: (kept, other) =>
    `${kept} erhält alle Übungen, Sticker und Geschenke von ${other}, und ${other} verschwindet aus der Liste. Das lässt sich nicht rückgängig machen.`,
  removeLesson: (when) => `Übung vom ${when} entfernen`,
  removeLessonQuestion: 'Diese Übung entfernen?',
  removeLessonEffect:
    'Sie zählt dann nicht mehr im Bericht, und ihr Geschenk entfällt. Sticker bleiben. Das lässt sich nicht rückgängig machen.',
  unfinished: (when) => `${when}, nicht beendet`,
  allLessons: 'Alle Übungen zeigen',
  noTries: 'Ohne gespeicherte Versuche, zählt hier also nicht.',
  soFar: (lessons, hours) => `Übungen bisher: ${lessons}. Die Uhr hat ${word(hours)} Stunden.`,
  wrongPresses: (presses) => `Falsch getippt: ${presses}`,
  tally: ({ alone, cards, wrongPresses }) =>
    `Allein richtig: ${alone} von ${count(cards, 'Karte', 'Karten')}. Falsch getippt: ${wrongPresses}.`,
  prizes: (won) => `Geschenke: ${won}`,
  hello: 'Los geht’s!',
  begin: 'Tippe auf die Karte in der Mitte.',
  where: 'Wohin kommt die Karte?',
  ask: (rank) => `${rankName(rank)}. Wohin kommt die Karte?`,
  way,
  name: (rank) => `${rankName(rank)}.`,
  count: 'Komm, wir zählen.',
  countOn: 'Wir zählen ab zehn weiter.',
  number: word,
  crown: 'Such die Krone.',
  time: (hour) => `Es ist ${spokenTime(hour)}!`,
  sticker: (rank) => `Ein Sticker für ${rank === KING ? 'den König' : spokenTime(rank)}!`,
  wellDone: 'Gut gemacht!',
  prize: 'Hier ist ein Geschenk für dich!',
  grown: 'Schau! Deine Uhr ist gewachsen!',
  sleepy: 'Die Eule ist müde. Jetzt ist Pause!',
  finishedAll: 'Du hast die ganze Uhr geschafft!',
  finished(hours) {
    if (hours === 0) return 'Der König ist zu Hause.';
    return `Du hast ${hours === 1 ? 'eine Stunde' : `${word(hours)} Stunden`} geschafft!`;
  },
  again: 'Noch mal',
};

const winCount = (amount: number) => count(amount, 'Sieg', 'Siege');
function duration(seconds: number): string {
  if (seconds < 100) return count(Math.ceil(seconds), 'Sekunde', 'Sekunden');
  return seconds < 6000 ? `${Math.round(seconds / 60)} Minuten` : `${number(seconds / 3600)} Stunden`;
}

const shuffled = (method: Method, times: number) => `${times}-mal ${method === 'riffle' ? 'Riffeln' : 'Überhand'}`;

export const odds: Messages['odds'] = {
  title: 'Die Chancen',
  steps: {
    try: 'Probier’s aus',
    length: 'Wie knapp wird es?',
    wait: 'Wann gewinne ich?',
    why: 'Warum?',
    class: 'Unsere Klasse',
    shuffle: 'Mischen',
  },
  labels: {
    games: 'Spiele',
    wins: 'Siege',
    from: 'Ab Spiel Nr.',
    deal: 'Spiel',
    rate: 'Siegquote',
    low: 'Bereich von',
    high: 'Bereich bis',
    turned: 'Aufgedeckte Karten',
    share: 'Anteil der Spiele',
    exact: 'Exakte Chance',
    within: 'Chance auf einen Sieg',
    order: 'Reihenfolge',
    card: 'Karte',
    hour: 'Stunde',
    target: 'Zeigt auf',
    shuffles: 'Mischvorgänge',
  },
  table: 'Als Tabelle',
  formula: 'Die Mathematik',
  copyLink: 'Link kopieren',
  copied: 'Link kopiert.',
  link: 'Link zu diesem Versuch',
  download: 'CSV speichern',
  playGames: 'So viele neue Spiele spielen',
  chooseDeals: 'Spiele auswählen',
  run: 'Spielen',
  stop: 'Stopp',
  starting: 'Karten werden gegeben …',
  stopped: 'Vorzeitig gestoppt. Diese Spiele zählen trotzdem.',
  failed: 'Die Spiele ließen sich nicht spielen. Lade die Seite neu und versuch es noch einmal.',
  deals: (first, last) => `Spiele ${number(first)} bis ${number(last)}`,
  result: (wins, games) => `${winCount(wins)} in ${gamesDative(games)}`,
  agrees: (exact) => `Das passt zu 1 von 13, also ${exact}.`,
  disagrees: (exact) =>
    `Das ist ungewöhnlich weit weg von 1 von 13, also ${exact}. Bei etwa jedem 20. Versuch passiert das rein zufällig.`,
  interval: (low, high) => `Nach diesen Spielen allein liegt die Chance wohl zwischen ${low} und ${high}.`,
  oneIn13: '1 von 13',
  band: 'Üblicher Bereich: 19 von 20 Versuchen',
  magnified: 'Das Ende des Bereichs, vergrößert',
  rateChart: 'Die Siegquote bei wachsender Zahl von Spielen',
  tiles: 'Jede Kachel ist ein Spiel und zeigt, wie viele Karten aufgedeckt wurden. Wähle eine und spiel es selbst.',
  tile: (deal, turned) =>
    `${turned} Karten aufgedeckt, ${turned === 52 ? 'gewonnen' : 'verloren'}: Spiel ${number(deal)}`,
  tryFormula:
    'Im Bereich liegen die Ergebnisse, die der exakte Binomialtest üblich nennt. Nach n Spielen ist er ungefähr p ± 1,96 · √(p(1 − p)/n) mit p = 1/13. Bei hundertmal so vielen Spielen schrumpft er auf ein Zehntel. Die Spanne für die Chance ist das 95-%-Konfidenzintervall nach Clopper und Pearson.',
  progress: (games, secondsLeft) => `${gameCount(games)} gespielt. Noch etwa ${duration(secondsLeft)}.`,
  meanTurned: (games) => `Aufgedeckte Karten im Schnitt, bei ${gamesDative(games)}`,
  nearMiss: (share, least) =>
    `Knapp zu verlieren ist normal: In ${percent(share)} aller Spiele werden mindestens ${least} Karten aufgedeckt. Der exakte Mittelwert ist 42,4.`,
  lengthChart: 'Spiele nach Zahl der aufgedeckten Karten',
  lost: 'Verloren',
  won: 'Gewonnen',
  lengthFormula:
    'Genau k Karten werden aufgedeckt, wenn ein König an Stelle k liegt und die anderen drei davor. Die Wahrscheinlichkeit ist C(k − 1, 3) / C(52, 4).',
  within: (games) => `Die Chance auf mindestens einen Sieg in ${gamesDative(games)}`,
  waits: (half, most, nearlyAll) =>
    `Die Hälfte aller Leute gewinnt innerhalb von ${half} Spielen, 9 von 10 innerhalb von ${most} und 99 von 100 innerhalb von ${nearlyAll}.`,
  neverDue: 'Ein Sieg ist nie „fällig“. Auch nach noch so vielen Niederlagen bleibt die Chance 1 von 13.',
  waitFormula:
    'n Niederlagen in Folge haben die Wahrscheinlichkeit (12/13)ⁿ, mindestens ein Sieg in n Spielen also 1 − (12/13)ⁿ. Im Mittel wartet man 13 Spiele.',
  show: 'Zeigen',
  aWin: 'Sieg',
  aLoss: 'Niederlage',
  openDeal: 'Selbst spielen',
  line: 'Die Karten in einer Reihe',
  lineProof: [
    'Leg die Karten beim Aufdecken in eine Reihe. Jede kann irgendeine noch nicht gesehene Karte sein, also ist die Reihe einfach ein gemischtes Blatt.',
    'Das Spiel endet beim vierten König. Du gewinnst nur, wenn er die letzte aller 52 Karten ist.',
    'Eins von 13 gemischten Blättern endet mit einem König.',
  ],
  lineResult: (turned) =>
    `Hier ist der vierte König ${turned === 52 ? 'die letzte Karte: gewonnen' : `Karte ${turned}: verloren`}.`,
  lineFormula: 'Jede der 52 Karten ist gleich wahrscheinlich die letzte, und vier sind Könige: 4/52 = 1/13.',
  arrows: 'Die Pfeile',
  arrowsProof: [
    'Zeichne von jeder Stunde einen Pfeil dorthin, wo ihre unterste Karte hingehört.',
    'Stunden in einer Schleife warten ewig aufeinander. Du gewinnst genau dann, wenn es keine Schleife gibt.',
    'Eins von 13 Spielen hat keine Schleife. Diese zwölf Karten entscheiden also alles, bevor es losgeht.',
  ],
  arrowsResult: (loops) =>
    loops === 0
      ? 'Hier führt jede Stunde zur Mitte: gewonnen.'
      : `Hier bilden die Pfeile ${count(loops, 'Schleife', 'Schleifen')}: verloren.`,
  arrowsFormula:
    'Zähle mit Inklusion und Exklusion über die Schleifen. Mengen von Schleifen durch zwei oder mehr Stunden heben sich auf. Übrig bleiben nur die Stunden, die auf sich selbst zeigen: 1 − 12 · 4/52 = 1/13.',
  classIntro: 'Spielt mit echten Karten, zählt alle Spiele zusammen und tragt die Summen ein.',
  savedTallies: 'Oder eine Zählung aus der Unterrichtsstunde prüfen:',
  howToWrite: 'Bitte in Ziffern schreiben, etwa 2500 oder 3 Millionen.',
  check: 'Prüfen',
  fair: 'Das passt zu fairem Mischen',
  tooMany: 'Das sind ungewöhnlich viele Siege',
  tooFew: 'Das sind ungewöhnlich wenige Siege',
  usual: (games, low, high) =>
    `In ${gamesDative(games)} gibt es bei fairem Mischen meist ${number(low)} bis ${winCount(high)}.`,
  tail(wins, side, chance) {
    const event = {
      none: 'gar keinen Sieg',
      all: 'lauter Siege',
      more: `mindestens ${winCount(wins)}`,
      fewer: `höchstens ${winCount(wins)}`,
    };
    return `Die Chance auf ${event[side]} liegt ${chance < 0.001 ? 'unter 0,1 %' : `bei ${percent(chance, 1)}`}.`;
  },
  unusual: 'Das kann Zufall sein. Oder prüft, ob gut gemischt wurde und jedes Spiel beim vierten König endete.',
  classChart: 'Die Chance für jede Zahl von Siegen',
  usualWins: 'Üblich',
  rareWins: 'Ungewöhnlich',
  ourWins: 'Euer Ergebnis',
  classFormula:
    'Das ist der exakte Binomialtest. Die Wahrscheinlichkeit für k Siege in n Spielen ist C(n, k) · (1/13)ᵏ · (12/13)ⁿ⁻ᵏ. Ungewöhnlich ist ein Ergebnis in den untersten oder obersten 2,5 %.',
  notLuck: 'Das ist zu weit weg, um Zufall zu sein. Prüft das Mischen, das Zählen und die Regeln.',
  seeShuffles: 'Seht, was schlechtes Mischen anrichtet.',

  teach: 'Mit einer Klasse durchführen',
  stepper: {
    back: 'Ein Schritt zurück',
    forward: 'Ein Schritt vor',
    play: 'Bis zum Ende',
    pause: 'Pause',
    again: 'Von vorn',
  },
  bottomCards: 'Das sind die zwölf untersten Karten.',
  arrow: (hour, card) => `${cardName(card)} bei ${hourName(hour)} zeigt auf ${hourName(rankOf(card))}.`,

  shuffles: {
    intro: 'Nach einem Spiel ist das Blatt sortiert. Was, wenn man es dann nur wenig mischt?',
    method: 'Art des Mischens',
    methods: { riffle: 'Riffeln', overhand: 'Überhand' },
    pack: 'Das Blatt am Anfang',
    packs: { ranks: 'Asse oben', reversed: 'Könige oben', suits: 'Nach Farben' },
    chart: 'Siegquote nach Zahl der Mischvorgänge',
    fair: 'Fair gemischt: 1 von 13',
    wonAfter: (method, times) => (times ? `Siege nach ${shuffled(method, times)}` : 'Siege ohne Mischen'),
    mixing: (method, times) =>
      `${times ? `Nach ${shuffled(method, times)}` : 'Das sortierte Blatt'}. Könige sind golden.`,
    morals: {
      riffle: 'Erst nach etwa siebenmal Riffeln liegt die Chance nahe bei 1 von 13.',
      overhand: 'Beim Überhandmischen bleiben Nachbarn beisammen. Selbst zehnmal reicht längst nicht.',
    },
    notCharted: (asked) => `Der Link verlangt „${asked}“. Das gibt es in diesem Diagramm nicht.`,
    formula: (games) =>
      `Jeder Balken steht für ${gameCount(games)}. Geriffelt wird nach Gilbert, Shannon und Reeds: binomialverteilt abheben, dann fallen die Karten jeder Hälfte im Verhältnis zu ihrer Größe. Überhand wird jede Lücke mit der Chance 1/5 getrennt und die Reihenfolge der Päckchen umgekehrt.`,
  },

  problem(problem) {
    switch (problem.kind) {
      case 'bad-games':
        return `Die Zahl der Spiele muss eine ganze Zahl von 1 bis ${number(problem.most)} sein.`;
      case 'bad-first-deal':
        return `Die erste Spielnummer muss eine ganze Zahl von 1 bis ${number(problem.most)} sein.`;
      case 'past-last-deal':
        return `So viele Spiele gingen über die letzte Spielnummer hinaus, die ${number(problem.most)}.`;
      case 'bad-wins':
        return 'Die Zahl der Siege muss eine ganze Zahl ab 0 sein.';
      case 'more-wins-than-games':
        return 'Es kann nicht mehr Siege als Spiele geben.';
      case 'no-exact-odds':
        return 'Für dieses Spiel ist keine exakte Chance bekannt. Eine Simulation liefert eine Schätzung.';
    }
  },
};

const hourCount = (hours: number) => count(hours, 'Stunde', 'Stunden');

export const lesson: Messages['lesson'] = {
  title: 'Unterrichtsstunde',
  steps: { guess: 'Tippen', play: 'Spielen', tally: 'Zählen', reveal: 'Lösung', why: 'Warum', shuffle: 'Mischen' },
  headings: {
    game: 'Eine Uhrenpatience',
    guess: 'Wie oft geht sie wohl auf?',
    deal: 'So wird gegeben und gespielt',
    play: 'Jetzt ihr: Spielt drei Spiele',
    tally: 'Wie viele Stunden haben geschlagen?',
    reveal: 'Wer hatte recht?',
    toy: 'Eine Spielzeuguhr',
    line: 'Karten in einer Reihe',
    arrows: 'Die Pfeile',
    verdict: 'Haben wir gut genug gemischt?',
    mixing: 'Wie viel ist genug?',
  },
  notes: {
    game: 'Vorher beide Blätter drucken. Weiter mit → oder Presenter; N blendet Notizen aus. Die Klasse ruft, wohin jede Karte kommt. Fragen Sie: Haben wir etwas entschieden?',
    guess:
      'Alle schreiben einen Tipp aufs Blatt. Fragen Sie per Handzeichen ab und tippen Sie für jedes Kind einmal auf die nächstliegende Spalte.',
    deal: 'Karten austeilen, ohne Joker. Einmal gemeinsam geben. Häufigster Fehler: beim ersten König aufhören. Erst der vierte beendet das Spiel.',
    play: 'Drei Spiele pro Kind, zu zweit mehr. Nach einem Spiel ist das Blatt sortiert: Bestehen Sie jedes Mal auf gründlichem Mischen.',
    tally:
      'Die Kinder nennen ihre Ergebnisse. Pro Spiel die Spalte antippen oder die Taste darunter drücken: Q ist ein Sieg. Die Rücktaste nimmt zurück.',
    reveal:
      'Fragen Sie vor jedem Klick, was die Balken tun werden. Hundert Spiele schwanken auch beim Computer. Zählen Sie dann gemeinsam die Balken.',
    toy: 'Spielen Sie die zwei kleinsten Spiele laut durch. Lassen Sie vor jeder neuen Uhr tippen. Mehr Stunden ändern die Chance, mehr Farben nicht.',
    line: 'Das ist der Beweis, am Spiel vom Anfang. Fragen Sie: Welche Karte muss zuletzt kommen, und wie viele der 52 passen?',
    arrows:
      'Ein zweiter Blick, wenn Zeit bleibt. Die unterste Karte einer Stunde kommt zuletzt, also muss der Stapel warten, auf den sie zeigt.',
    verdict:
      'Etwa jede 20. fair mischende Klasse hat ein ungewöhnliches Ergebnis. Ein übliches beweist gutes Mischen nicht, es widerlegt es nur nicht.',
    mixing:
      'Fragen Sie, wie gemischt wurde, und vergleichen Sie Riffeln mit Überhand. Schließen Sie mit den letzten zwei Fragen auf dem Blatt.',
  },
  span: (from, to) => `${from}–${to} Min.`,
  next: 'Weiter',
  back: 'Zurück',
  leave: 'Stunde verlassen',
  showNotes: 'Notizen für die Lehrkraft',
  fullScreen: 'Vollbild',
  undo: 'Rückgängig',
  redo: 'Wiederherstellen',
  undone: (what) => `Zurückgenommen: ${what}.`,
  oneIn: (games) => `1 von ${games}`,
  noGames: 'Zählt eure Spiele, um zu sehen, wo sie liegen.',

  game: {
    aim: 'Jede Karte kommt zu ihrer Stunde. Liegen alle vier dort, schlägt die Stunde. Schlagen alle zwölf vor dem vierten König, ist das Spiel gewonnen.',
    over: (hours) => `Der vierte König! ${hourCount(hours)} geschlagen, und verloren.`,
  },
  guess: { axis: 'Ein Spiel von …', total: (guesses) => count(guesses, 'Tipp', 'Tipps') },
  rules: {
    deal: 'Gib verdeckt: einmal rund um die Uhr, dann eine Karte in die Mitte. Das Ganze viermal.',
    turn: 'Deck in der Mitte eine Karte auf. Schieb sie offen unter ihre Stunde. Deck dort die oberste auf, und so weiter.',
    courts: 'Das Ass ist 1, der Bube (J) 11, die Dame (Q) 12. Könige kommen in die Mitte.',
    kings: 'Die ersten drei Könige schaden nicht. Der vierte beendet das Spiel.',
  },
  routine: {
    swirl: 'Breite die Karten vor jedem Spiel verdeckt aus und rühr sie eine ganze Minute durch.',
    riffle: 'Oder riffle mindestens siebenmal. Ein paarmal abheben reicht nicht.',
    score: 'Zähl am Ende die Stunden mit vier offenen Karten und schreib die Zahl auf. Zwölf ist ein Sieg.',
  },
  tally: {
    axis: 'Geschlagene Stunden. Zwölf ist ein Sieg.',
    empty: 'Noch keine Spiele',
    hours: hourCount,
    pooled: (classes) => `Zusammengezählt: ${list(classes)}.`,
    withoutHours: (games) => `Darunter ${count(games, 'Niederlage', 'Niederlagen')} ohne Stundenzahl.`,
    unplaced: (games) =>
      `Geschlagene Stunden. Nicht gezeigt: ${count(games, 'Niederlage', 'Niederlagen')} ohne Stundenzahl.`,
  },
  paste: {
    open: 'Einfügen',
    title: 'Viele Spiele eintragen',
    kind: 'Was vorliegt',
    kinds: { games: 'Jedes Spiel', totals: 'Summen je Stundenzahl', wins: 'Nur Siege und Spiele' },
    hints: {
      games: 'Die Stunden jedes Spiels, 0 bis 12. Namen und Überschriften dürfen bleiben.',
      totals: 'Wie viele Spiele mit 0 Stunden, 1 Stunde und so weiter bis 12 endeten.',
    },
    example: 'Anna 5, 7, 12\nBen 3, 0, 9',
    long: (lines) => `${count(lines, 'Zeile', 'Zeilen')}: zu lang, um sie hier zu bearbeiten.`,
    openFile: 'Datei öffnen',
    clear: 'Leeren',
    add: 'Hinzufügen',

    grid: 'Die Tabelle. Es zählen die Zellen in angehakten Zeilen und Spalten.',
    series: { row: (line) => `Zeile ${line}`, column: (letter) => `Spalte ${letter}` },
    showMore: (hidden) => `${number(hidden)} weitere …`,
    hours: 'Stunden',
    scale: 'Die Stunden stehen in',
    inOrder: { column: 'Keiner Spalte: 0 bis 12 von oben', row: 'Keiner Zeile: 0 bis 12 von links' },
    reasons: {
      empty: 'leer',
      heading: 'Überschrift',
      words: 'Text',
      unlike: 'andere Überschrift',
      sum: 'Summe',
      mean: 'Mittelwert',
      summary: 'Auswertung',
      counter: 'Nummern',
      constant: 'konstant',
      large: 'über 12',
      fraction: 'nicht ganz',
      short: 'zu kurz',
    },
    doubts: {
      empty: 'Sie ist leer, was null Spiele heißen kann.',
      heading: 'Sie könnte ein Titel sein.',
      words: 'Sie enthält Wörter und Zahlen.',
      unlike: 'Ihre Überschrift könnte etwas anderes meinen.',
      sum: 'Sie könnte eine Summe sein.',
      mean: 'Sie könnte ein Mittelwert sein.',
      summary: 'Sie könnte aus den anderen berechnet sein.',
      counter: 'Sie könnte eine Nummerierung sein.',
      constant: 'Ihre Zahlen sind alle gleich.',
      large: 'Sie enthält eine Zahl über 12.',
      fraction: 'Nicht alle ihre Zahlen sind ganz.',
      short: 'Sie ist kürzer als die Zeile der Stunden. Steht jede Summe unter ihrer Stunde?',
    },
    question: (series, doubt) => `${series}: Soll sie zählen? ${doubt}`,
    count: 'Mitzählen',
    leaveOut: 'Auslassen',
    whichKind: (games, totals) =>
      `Das können einzelne Spiele oder Summen sein. Bitte „${games}“ oder „${totals}“ wählen.`,
    whichScale: 'Welche Zahlen sind die Stunden? Bitte ihre Spalte oder Zeile wählen.',
    leftOut: (series) => `Nicht gezählt: ${series}`,
    more: (cells) => `Und noch ${number(cells)}.`,
    badCell: {
      hours: (line, cell) => `Zeile ${line}: „${cell}“ ist keine Stundenzahl von 0 bis 12.`,
      count: (line, cell) => `Zeile ${line}: „${cell}“ ist keine Anzahl von Spielen.`,
      unplaced: (line, cell) => `Zeile ${line}: Zu „${cell}“ fehlt die Stundenzahl.`,
    },
    skip: (cells) => (cells === 1 ? 'Diese Zelle auslassen' : `Diese ${number(cells)} Zellen auslassen`),
    strayQuote: (line) => `In Zeile ${line} steht ein Anführungszeichen falsch. Bitte entfernen.`,
    notThirteen: (totals) => `Nötig sind 13 Summen, für 0 bis 12 Stunden. Hier angehakt: ${number(totals)}.`,
    noGames: 'Kein Spiel wird gezählt. Jedes braucht eine eigene Zahl in einer angehakten Zeile und Spalte.',
    tooMany: (most) => `Das ist zu viel auf einmal. Es gehen höchstens ${gameCount(most)}.`,
    tooLong: (megabytes) => `Das ist zu viel auf einmal. Es gehen höchstens ${number(megabytes)} MB.`,
    notText:
      'Die Datei lässt sich nicht als Text lesen. Die Tabelle als CSV speichern, oder ihre Zellen kopieren und hier einfügen.',
  },
  classes: {
    title: 'Klassen',
    numbered: (place) => `Gruppe ${place}`,
    present: 'Diese Klasse',
    others: 'Zu einer anderen Klasse wechseln oder ihre Spiele mitzählen.',
    pool: 'Mitzählen',
    add: 'Neue Klasse',
    remove: (name) => `${name} löschen`,
    removeForGood: 'Endgültig löschen',
    keep: 'Behalten',
  },
  reveal: {
    ours: (games) => `Wir, ${gameCount(games)}`,
    computer: (games) => `Computer, ${gameCount(games)}`,
    noWins: 'kein Sieg',
    guesses: 'Unsere Tipps: ein Spiel von …',
    prompts: [
      'Sind manche Ergebnisse wirklich wahrscheinlicher?',
      'Die ersten hundert Spiele des Computers schwanken stark.',
      'Tausend sind gleichmäßiger. Und eine Million?',
      'Die Balken sind gleich hoch. Wie viele sind es?',
    ],
    answer: '13 Ausgänge, alle gleich wahrscheinlich. Der Sieg ist einer davon: 1 von 13.',
  },
  toy: {
    intro: 'Wir verkleinern die Uhr, bis wir jedes Spiel sehen. Siege sind golden.',
    rows: 'Links liegen die Stunden, rechts die Mitte.',
    dots: 'Jeder Punkt ist ein Spiel.',
    hours: { amount: hourCount, fewer: 'Weniger Stunden', more: 'Mehr Stunden' },
    suits: { amount: (suits) => count(suits, 'Farbe', 'Farben'), fewer: 'Weniger Farben', more: 'Mehr Farben' },
    every: (wins, deals) => `Das sind alle: ${wins} von ${deals} gewonnen.`,
    some: (wins, deals) => `Zu viele zum Zeigen. Von ${deals} zufälligen: ${wins} gewonnen.`,
    piles: (piles) => `${piles} Stapel samt Mitte:`,
  },

  sheets: {
    title: 'Arbeitsblatt',
    print: 'Drucken',
    readers: { pupils: 'Für die Klasse', teacher: 'Für die Lehrkraft' },
    heading: 'Wie oft geht die Uhr auf?',
    name: 'Name',
    results: 'Ergebnisse',
    myGame: 'Mein Spiel',
    struck: 'Stunden',
    questionsTitle: 'Fragen',
    questions: [
      [
        'Vor dem Spielen: Ich tippe, man gewinnt ein Spiel von …',
        'Jeder Tipp ist recht. Veröffentlichte Angaben reichen von 1 von 10 bis 1 von 100.',
      ],
      [
        'Wie viele Spiele hat die Klasse gespielt, wie viele gewonnen? Das ist ein Spiel von …',
        'Spiele geteilt durch Siege. Bei 90 Spielen sind 2 bis 12 Siege üblich. Eine Klasse allein kann 1 von 10 also kaum von 1 von 20 unterscheiden.',
      ],
      [
        'Was machen die Balken, wenn der Computer immer mehr spielt? Wie groß ist die Siegchance?',
        'Sie gleichen sich an. Die 13 Ergebnisse von 0 bis 12 sind gleich wahrscheinlich, und eines ist der Sieg: 1/13, etwa 7,7 %.',
      ],
      [
        'Leg die aufgedeckten Karten in eine Reihe. Welche muss für einen Sieg zuletzt kommen? Wie wahrscheinlich ist das?',
        'Ein König. Jede noch nicht gesehene Karte kommt gleich wahrscheinlich als nächste, die Reihe ist also ein gemischtes Blatt. Es endet in 4 von 52 Fällen mit einem König: 1/13.',
      ],
      [
        'Kim hat zwanzigmal hintereinander verloren. Ist ein Sieg jetzt wahrscheinlicher? Warum?',
        'Nein. Gemischte Karten haben kein Gedächtnis, es bleibt bei 1/13. Zwanzig Niederlagen in Folge treffen jede fünfte Person: (12/13)²⁰ ≈ 0,20.',
      ],
      [
        'Eine andere Klasse mischt nur wenig und bekommt ein ganz anderes Ergebnis. Woran kann das liegen?',
        'Nach einem Spiel ist das Blatt nach Werten sortiert, und 1/13 gilt, wenn jede Reihenfolge gleich wahrscheinlich ist. Ein sortiertes Blatt gewinnt nach zweimal Riffeln etwa 0,1 % der Spiele, nach dreimal Überhand etwa 22 %.',
      ],
    ],
    forTeacher: 'Für die Lehrkraft: Ablauf und Lösungen',
    needs:
      'In 45 Minuten rät die Klasse eine Wahrscheinlichkeit, schätzt sie im Versuch und beweist sie. Sie brauchen einen Beamer und pro Kind oder Paar 52 Karten und ein Arbeitsblatt. Der Bildschirm verrät die Lösung erst in Schritt 4.',
    keys: 'Tasten: → und ← oder ein Presenter führen durch die Stunde, N schaltet die Notizen um, F das Vollbild. Tipps und Spiele bleiben auf diesem Gerät. Für die nächste Gruppe: auf den Namen der Klasse drücken, dann auf „Neue Klasse“.',
    plan: 'Ablauf',
    answers: 'Lösungen',
  },
};
