// What the games other than Clock say. It is downloaded with the first of them that is opened.

import { at, type Card, rankOf } from '../../cards/card.ts';
import { isHour, type PileName, pileNumber } from '../../engine/table.ts';
import type { Hint } from '../../games/kingmaker/hint.ts';
import type { Slips } from '../../games/kingmaker/story.ts';
import type { Words } from '../../presenter/scene.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import {
  accusative,
  article,
  atHour,
  cardCount,
  cardName,
  count,
  hourName,
  list,
  moveCount,
  movesDative,
  number,
  ORDINALS,
  percent,
  rankName,
  ring,
  toHour,
  word,
} from './grammar.ts';
import { cards } from './table.ts';

const all = (hours: readonly number[]) => list(hours.map(String));
const kings = (number: number) => (number === 1 ? 'ein König' : `${word(number)} Könige`);

function slips({ hints, takenBack }: Slips): string {
  const some = [hints && count(hints, 'Tipp', 'Tipps'), takenBack && count(takenBack, 'Rücknahme', 'Rücknahmen')];
  return list(some.flatMap((slip) => slip || [])) || 'Hilfe';
}

function sayHint({ kind, hours, loops, through }: Hint, kingsLeft: number): Words {
  const [crown, ruleOut] = [`Kröne die ${hours}`, `Streiche die ${hours}`];
  const these = loops.length > 1 ? `diese ${word(loops.length)} Schleifen` : 'diese Schleife';
  const tooMany = (left: number) =>
    left > 0 ? `${these}, zu viele für ${left > 1 ? kings(left) : 'einen König'}` : `${these} ohne König`;
  const asMuch = `Jede Schleife durch sie enthält also die ${through}, und ein König dort leistet genauso viel.`;
  const words: Record<Hint['kind'], Words> = {
    loop: { title: 'Hier ist eine Schleife', detail: `Eine der Stunden ${all(hours)} braucht einen König.` },
    misplaced: {
      title: `Nimm den König von der ${hours}`,
      detail: `So wie sie liegen, lassen die Könige ${tooMany(kingsLeft)}.`,
    },
    'wrong-mark': {
      title: `Überdenke die ${hours}`,
      detail: `Die übrigen Stunden konnten ${these} nicht lösen. Ihr Kreuz ist jetzt weg.`,
    },
    'waits-for-itself': { title: crown, detail: 'Sie wartet auf sich selbst und wird anders nie golden.' },
    'last-on-loop': { title: crown, detail: 'Der Rest ihrer Schleife ist gestrichen.' },
    'lone-loop': { title: crown, detail: 'Diese Schleife berührt keine andere: Jede ihrer Stunden passt.' },
    crossing: { title: crown, detail: 'Keine andere übrige Stunde liegt auf beiden Schleifen.' },
    'any-will-do': {
      title: crown,
      detail: 'Diese Schleife braucht einen König, und jede ihrer übrigen Stunden führt zu einer Lösung.',
    },
    'separate-loops': {
      title: 'Streiche den Rest',
      detail:
        kingsLeft > 1
          ? `Diese ${word(kingsLeft)} Schleifen brauchen je einen König. Für andere Stunden bleibt keiner.`
          : 'Dein einziger König muss auf diese Schleife.',
    },
    'leads-only-to': { title: ruleOut, detail: `Sie wartet nur auf die ${through}. ${asMuch}` },
    'reached-only-from': { title: ruleOut, detail: `Nur die ${through} wartet auf sie. ${asMuch}` },
    'leaves-too-many': { title: ruleOut, detail: `Ein König dort ließe ${tooMany(kingsLeft - 1)}.` },
  };
  return words[kind];
}

export const kingmaker: Messages['kingmaker'] = {
  aim: (given) => ({
    title: 'Vergolde jede Stunde',
    detail: `Kröne ${given > 1 ? `${word(given)} Stunden` : 'eine Stunde'}.`,
  }),
  lessons: {
    itself: (hour) => ({
      title: 'Vergolde jede Stunde',
      detail: `Eine Stunde wartet auf die Stunde ihrer Karte. Die ${hour} wartet auf sich selbst: Drücke sie, um sie zu krönen.`,
    }),
    loop: (hours) => ({
      title: 'Jede Schleife braucht einen König',
      detail: `${all(hours)} warten aufeinander. Kröne eine davon.`,
    }),
    fork: (hour) => ({
      title: 'Jetzt sind es zwei Könige',
      detail: `Die ${hour} zeigt zwei Karten. Sie wird erst golden, wenn beide Stunden es sind.`,
    }),
    crossing: { title: 'Ein König, zwei Schleifen', detail: 'Finde die Stunde, die auf beiden liegt.' },
  },
  ideas: [
    {
      title: 'Folge den Schleifen',
      detail: 'Dein König muss auf jeder Schleife liegen: Wähle „Folgen“ und folge den Karten im Kreis.',
    },
    {
      title: 'Je Schleife ein König',
      detail: 'Zwei getrennte Schleifen brauchen beide Könige, also streiche jede andere Stunde.',
    },
    {
      title: 'Übergehe eine Stunde',
      detail: 'Streiche eine Stunde, auf die nur eine andere wartet: Ein König dort leistet genauso viel.',
    },
    {
      title: 'Kreuze trennen',
      detail: 'Eine gestrichene Stunde zählt nicht: Schleifen, die sich nur dort treffen, brauchen je einen König.',
    },
    {
      title: 'Kurze Schleifen zuerst',
      detail: 'Drei getrennte Schleifen brauchen alle drei Könige, und kurze lassen am wenigsten offen.',
    },
    {
      title: 'Nimm einen König an',
      detail: 'Ließe ein König mehr getrennte Schleifen übrig als Könige, streiche seine Stunde.',
    },
    {
      title: 'Drei für zwei Könige',
      detail: 'Drei Schleifen, die sich nur paarweise kreuzen, brauchen zusammen zwei Könige.',
    },
  ],
  progress: (gold, kingsLeft) => ({
    title: `${gold} von 12 ${gold === 1 ? 'ist' : 'sind'} golden`,
    detail: `Noch ${kings(kingsLeft)}.`,
  }),
  stuck: {
    title: 'Dieser Schleife fehlt ein König',
    detail: 'Drücke eine gekrönte Stunde, um den König zurückzunehmen.',
  },
  noKing: 'Kein König mehr übrig. Nimm erst einen zurück.',
  goldHour: 'Diese Stunde ist golden und liegt auf keiner Schleife.',
  allGold: 'Alle zwölf sind golden',
  hint: sayHint,

  toolsName: 'Was der Druck auf eine Stunde bewirkt',
  tools: { crown: 'Krönen', trace: 'Folgen', ruleOut: 'Streichen' },
  rubOut: 'Löschen',
  using: {
    trace: 'Drücke eine Stunde und folge ihren Karten.',
    ruleOut: 'Drücke eine Stunde: streichen oder zulassen.',
  },
  waits: (hour, waits) =>
    `${hourName(hour)} wartet auf ${list(waits.map((other) => (other === hour ? 'sich selbst' : String(other))))}`,
  awaited: (by) =>
    by.length ? `${all(by)} ${by.length > 1 ? 'warten' : 'wartet'} darauf.` : 'Keine dunkle Stunde wartet darauf.',
  state: (hour, state) => `${hourName(hour)} ist ${state === 'gold' ? 'golden' : 'gekrönt'}`,
  marked: (hour, loops, ruledOut) =>
    [hour, loops && `auf ${count(loops, 'gemerkten Schleife', 'gemerkten Schleifen')}`, ruledOut && 'gestrichen']
      .filter(Boolean)
      .join(', '),
  follow: 'Folge einer Karte.',
  path: (path) => `Bisher: ${path.join(' zu ')}.`,
  loop: (loop) => `Schleife: ${[...loop, loop[0]].join(' zu ')}.`,
  kept: 'Diese Schleife ist gemerkt',
  needsKing: 'Eine ihrer Stunden braucht einen König.',
  crosses: (hours) =>
    hours.length ? `Sie kreuzt deine anderen bei ${all(hours)}.` : 'Sie kreuzt keine deiner anderen.',
  keptLoops: 'Gemerkte Schleifen',
  rubbedOut: 'Gelöscht.',
  goOn: (hour) => `Weiter zur ${hour}`,
  crowned: (hour, spread) => `${hourName(hour)} gekrönt.${spread.length ? ` Das Gold erreicht ${all(spread)}.` : ''}`,
  takenBack: (hour) => `König von ${hourName(hour)} zurückgenommen.`,

  flawless: { title: 'Makellos!', detail: 'Ohne Tipp und ohne Rücknahme.' },
  solved: (solve) => ({ title: 'Gelöst!', detail: `Mit ${slips(solve)}.` }),
  solvedWith: (solve) => `Gelöst mit ${slips(solve)}`,
  unsolved: 'Ungelöst',
  results: { solved: 'Gelöst', flawless: 'Makellos' },
  firstResult: 'So lief dein erster Versuch, und der zählt.',
  staysFlawless: 'Das Level bleibt makellos.',
  figures: {
    kings: 'Könige',
    hints: 'Tipps',
    time: 'Zeit',
    run: 'Tage in Folge',
    placed: (placed, needed) => `${placed} für ${needed}`,
  },
  numbered: (day) => `Nr. ${day}`,
  nextDay: (hours, minutes, grade) =>
    `Das nächste kommt in ${hours ? `${hours} Std. ` : ''}${minutes} Min., auf Stufe ${grade}.`,
  onReplay: 'als Wiederholung',
  invitation: 'Vergoldest du jede Stunde?',

  nextLevel: 'Nächstes Level',
  nextPuzzle: 'Nächstes Rätsel',
  share: 'Teilen',
  pickGrade: 'Spiel auf jeder Stufe weiter',
  levels: 'Alle Level',
  lessonsName: 'Lektionen',
  today: 'Rätsel des Tages',
  endless: 'Noch eins',
  anotherOf: (grade) => `Noch ein Rätsel der Stufe ${grade}`,
  tally: (solved, of, flawless) => `${solved} von ${of} gelöst · ${flawless} makellos`,
  bestShown: 'Jedes Level zeigt dein bestes Ergebnis. Makellos heißt: ohne Tipp und ohne Rücknahme.',

  keys: {
    hour: {
      crown: 'Krönen oder zurücknehmen',
      trace: 'Zu dieser Stunde folgen',
      ruleOut: 'Diese Stunde streichen oder zulassen',
    },
    nextLoop: 'Nächste gemerkte Schleife',
  },
};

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
  keys: { send: 'Karte zu ihrer Gondel schicken', hear: 'Diese Gondel anhören' },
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

export const watch: Messages['watch'] = {
  title: 'Eine zweite Chance',
  choose: 'Der vierte König kam zu früh. Tausch ihn: Wähle einen Stapel.',
  pile: (hour, inPile) => `${cardCount(inPile)} verdeckt ${atHour(hour)}`,
  which: 'Welche Karte?',
  marks: 'Der König kommt an ihren Platz. Der goldene Balken zeigt, wie tief.',
  bottom: 'Unten',
  top: 'Oben',
  card: (hour, depth, inPile) =>
    `${depth ? `${capital(at(ORDINALS, depth))} Karte von unten` : 'Unterste Karte'} ${atHour(hour)}, von ${inPile}`,
  otherCard: 'Eine andere Karte hätte gewonnen',
  wouldHaveWon: (hour) => `Mit der untersten Karte (${cards.hour(hour)}) wäre der König zuletzt gekommen.`,
  take: 'Diese nehmen',
  openPile: 'Diesen Stapel wählen',
  otherPile: 'Anderer Stapel',
  best: (hour, wins, of) =>
    `Nimm die unterste Karte ${atHour(hour)}. Chance: ${wins} von ${of} (${percent(wins / of)}).`,
  wonDetail: (exchanged) =>
    exchanged ? 'Gewonnen: Die zweite Chance hat gereicht.' : 'Gewonnen, ganz ohne zweite Chance.',
  lostDetail: (cards) => `Der König kam ${cardCount(cards)} zu früh zurück.`,
  help: {
    clock:
      'Spiel wie bei der Uhr: Schieb jede Karte unter den Stapel ihrer Stunde und deck dort die oberste Karte auf.',
    exchange:
      'Kommt der vierte König zu früh, tausch ihn gegen eine verdeckte Karte und spiel mit ihr weiter. Ein goldener Balken zeigt, wie tief eine Karte im Stapel liegt.',
    end: 'Das Spiel endet, wenn der König wieder auftaucht. Ist er die letzte Karte, hast du gewonnen. Überleg, wo er am längsten liegen bliebe.',
  },
};

const theCard = (card: Card) => `${article(rankOf(card))} ${cardName(card)}`;
const toPile = (pile: PileName) => (isHour(pile) ? toHour(pileNumber(pile)) : `in Spalte\u00a0${pileNumber(pile)}`);

export const grandfather: Messages['grandfather'] = {
  aim: 'Bau jede Stunde in ihrer Farbe bis zu ihrer Zahl auf.',
  progress: (home, all) => `${home} von ${all} gelegt`,
  moved: (card, size, to) => `${cardName(card)}${size > 1 ? ` und ${size - 1} weitere` : ''} ${toPile(to)}.`,
  uncovered: (column, card) => `Spalte ${column} ${card ? `zeigt ${accusative(card)}` : 'ist leer'}.`,
  needs: (hour, card) => `${hourName(hour)} ${card ? `braucht ${accusative(card)}` : 'ist fertig'}.`,
  column: (column, held) =>
    held.length ? `Spalte ${column}: ${held.map(cardName).join(', darunter ')}.` : `Spalte ${column} ist leer.`,
  canGo: (card, to) => `${cardName(card)} passt ${list(to.map(toPile))}.`,
  cannotGo: (card, to) => `${theCard(card)} passt nicht ${toPile(to)}.`,
  cannotMove: (card) => `${theCard(card)} sitzt fest.`,
  hint: (card, to) => `Leg ${accusative(card)} ${toPile(to)}.`,
  verdict: {
    winnable: 'Das Spiel ist noch lösbar.',
    unwinnable: 'Das Spiel ist nicht mehr lösbar.',
    unknown: 'Die Suche endete ohne Ergebnis.',
  },
  neverWinnable: 'Dieses Spiel war nie lösbar.',
  wentBack: (moves) => `${moveCount(moves)} zurück. Von hier aus ist es lösbar.`,
  finishing: 'Jetzt geht nichts mehr schief.',
  won: 'Jede Stunde stimmt!',
  wonDetail: (moves) => `Du hast in ${movesDative(moves)} gewonnen.`,
  stuck: 'Kein Zug hilft mehr',
  stuckDetail: (left) => `Keine der letzten ${cardCount(left)} erreicht ihre Stunde.`,
  run: (card, above, column) => `Spalte ${column}: ${cardName(card)} und ${above} weitere.`,
  lies: (column, above) => `Die Karte liegt in Spalte ${column} unter ${cardCount(above)}.`,
  listen: 'Mit S hörst du, was auf dem Tisch liegt.',
  searching: 'Suche läuft …',
  stop: 'Stopp',
  check: 'Lösbar?',
  winnableOnly: 'Nur lösbare Spiele geben',
  keys: {
    column: 'Diese Spalte wählen',
    check: 'Prüfen, ob das Spiel noch lösbar ist',
    back: 'Zur letzten lösbaren Stellung zurückgehen',
  },
  help: {
    hours: 'Bau jede Stunde in ihrer Farbe auf, bis sie ihre Zahl zeigt. Sind alle zwölf fertig, hast du gewonnen.',
    needs:
      'Ein goldenes Schild zeigt, welche Karte eine Stunde braucht. Auf den König folgt das Ass. Was auf einer Stunde liegt, bleibt dort.',
    columns:
      'Leg die letzte Karte einer Spalte auf eine um eins höhere, egal welcher Farbe. Ein König darf nie auf ein Ass.',
    empty: 'In eine leere Spalte darf jede Karte. Eine Folge zieht am Stück, wenn es auch Karte für Karte ginge.',
    input:
      'Tippe auf eine Karte und dann auf ihr Ziel, oder zieh sie hin. Zweimal tippen legt sie auf ihre Stunde. Aber Vorsicht: Vielleicht braucht eine niedrigere Karte sie noch als Ablage.',
    solver: 'Tipps führen immer zum Sieg. Ist keiner mehr möglich, findet „Retten“ die letzte lösbare Stellung.',
  },
};
