// German, model-translated.
import { at, type Card, KING, rankOf, suitOf } from '../../cards/card.ts';
import type { DeckProblem } from '../../cards/deck-problem.ts';
import { CENTRE, isHour, type PileName, pileNumber } from '../../games/table.ts';
import { capital, grammarOf } from '../grammar.ts';
import type { Messages } from '../messages.ts';

const { number, percent, list, plural } = grammarOf('de');

const RANKS = 'Ass Zwei Drei Vier Fünf Sechs Sieben Acht Neun Zehn Bube Dame König'.split(' ');
const SUITS = { C: 'Kreuz', D: 'Karo', H: 'Herz', S: 'Pik' };
const WORDS = 'null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf'.split(' ');
const ORDINALS = ['erste', 'zweite', 'dritte', 'vierte'];
const ORIGINS = {
  random: 'Zufälliges Spiel',
  daily: 'Spiel des Tages',
  chosen: 'Gewähltes Spiel',
  replay: 'Wiederholung',
  arranged: 'Vorbereitetes Spiel',
};
const NEWER = 'Das stammt aus einer neueren Version von Clock Solitaire. Aktualisiere und versuch es noch einmal.';
const MOST_NAMED = 6;

const count = (amount: number, one: string, other: string) => `${number(amount)} ${plural(amount, { one, other })}`;
const cardCount = (amount: number) => count(amount, 'Karte', 'Karten');
const gameCount = (amount: number) => count(amount, 'Spiel', 'Spiele');
const winCount = (amount: number) => count(amount, 'Sieg', 'Siege');
const moveCount = (amount: number) => count(amount, 'Zug', 'Züge');
const gamesDative = (amount: number) => count(amount, 'Spiel', 'Spielen');
const movesDative = (amount: number) => count(amount, 'Zug', 'Zügen');
const word = (amount: number) => WORDS[amount] ?? number(amount);
const pileCount = (amount: number) => ['keine', 'eine'][amount] ?? word(amount);

const rankName = (rank: number) => at(RANKS, rank - 1);
const cardName = (card: Card) => `${SUITS[suitOf(card)]}-${rankName(rankOf(card))}`;
const article = (rank: number) => (rank === 1 ? 'Das' : rank === 11 || rank === KING ? 'Der' : 'Die');
const theCard = (card: Card) => `${article(rankOf(card))} ${cardName(card)}`;
/** "Bube" is a weak noun: "den Herz-Buben". */
const accusative = (card: Card) =>
  `${article(rankOf(card)).toLowerCase().replace('der', 'den')} ${cardName(card)}${rankOf(card) === 11 ? 'n' : ''}`;

const hourName = (hour: number) => (hour === CENTRE ? 'die Mitte' : `${hour}\u00a0Uhr`);
const toHour = (hour: number) => `${hour === CENTRE ? 'in' : 'auf'} ${hourName(hour)}`;
const atHour = (hour: number) => (hour === CENTRE ? 'in der Mitte' : `bei ${hourName(hour)}`);
const toPile = (pile: PileName) => (isHour(pile) ? toHour(pileNumber(pile)) : `in Spalte\u00a0${pileNumber(pile)}`);
const spokenTime = (hour: number) => `${hour === 1 ? 'ein' : word(hour)} Uhr`;
const goesTo = (rank: number) => `${rankName(rank)} kommt ${toHour(rank)}`;
const toGondola = (rank: number) => `${rankName(rank)} kommt in Gondel\u00a0${rank}`;
const way = (rank: number) =>
  `${article(rank)} ${rankName(rank)} kommt ${rank === KING ? 'in die Mitte' : `auf ${spokenTime(rank)}`}.`;
const lastKing = (suits: number) => (suits === 1 ? 'König' : `${at(ORDINALS, suits - 1)} König`);
const kingCount = (kings: number, suits: number) => `${kings} von ${count(suits, 'König', 'Königen')}`;
const ring = (loop: readonly number[]) => [...loop, loop[0]].join('→');

function duration(seconds: number): string {
  if (seconds < 100) return count(Math.ceil(seconds), 'Sekunde', 'Sekunden');
  return seconds < 6000 ? `${Math.round(seconds / 60)} Minuten` : `${number(seconds / 3600)} Stunden`;
}

function deckFault(problem: DeckProblem): string {
  switch (problem.kind) {
    case 'no-deck':
      return 'Hier stehen keine Karten.';
    case 'not-text':
      return 'Das ist keine Textdatei. Speichere sie als reinen Text oder CSV.';
    case 'long-paste':
      return 'Das ist zu lang: Die Grenze liegt bei 1 MB.';
    case 'long-line':
      return 'Diese Zeile ist zu lang: Die Grenze liegt bei 1 MB.';
    case 'long-json':
      return 'Dieses JSON ist zu lang: Die Grenze liegt bei 64 MB.';
    case 'bad-json':
      return 'Dieses JSON ist fehlerhaft oder enthält weder „deck“ noch „cards“.';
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

export const messages: Messages = {
  calm: {
    about: 'Die Uhr spielt von selbst. Ein Tippen oder eine Taste holt die Knöpfe zurück.',
    showControls: 'Knöpfe zeigen',
    goOn: 'Weiter',
    leave: 'Beenden',
  },
  cards: { rank: rankName, card: cardName, hour: hourName },
  decks: {
    label: '52 Karten eintippen oder einfügen',
    openFile: 'Datei öffnen',
    order: 'Reihenfolge',
    orders: { 'top-first': 'Oberste zuerst', 'bottom-first': 'Unterste zuerst', piles: 'Stapelweise, ab 1 Uhr' },
    understood: 'Erkannte Karten',
    repeated: (card) => `${card}, mehrfach`,
    missing: 'Es fehlen',
    soFar: (cards) => `${cards} von 52 Karten.`,
    whole: 'Alle 52 Karten sind da.',
    several: (decks) => `Das ist das erste von ${number(decks)} Kartenspielen.`,
    ranksOnly: 'Die Farben werden ergänzt. Für Großvaters Uhr musst du sie selbst angeben.',
    problem: (problem) => ('line' in problem ? `Zeile ${problem.line}: ` : '') + deckFault(problem),
    notice(notice) {
      switch (notice.kind) {
        case 'uva':
          return 'Das # am Ende steht für eine UVa-Datei. Daher wurde die unterste Karte zuerst gelesen.';
        case 'maybe-uva':
          return 'Vier Zeilen zu dreizehn könnten eine UVa-Datei sein. Gelesen wurde die oberste Karte zuerst.';
        case 'maybe-piles':
          return 'Dreizehn Zeilen zu vier könnten Stapel sein. Gelesen wurden sie als ganzes Blatt, nicht als Stapel.';
        case 'skipped':
          return `Zeile ${notice.line} wurde übersprungen: Dort stehen keine Karten.`;
      }
    },
  },
  ferris: {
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
  },
  games: {
    clock: {
      name: 'Die Uhr',
      about: 'Leg jede Karte auf ihre Stunde, bevor der vierte König kommt.',
      odds: 'Geht in 1 von 13 Spielen auf',
    },
    peek: {
      name: 'Spicken',
      about: 'Sieh dir die untersten Karten an und versetze die Könige so, dass die Uhr aufgeht.',
      odds: 'Immer lösbar',
    },
    ferris: {
      name: 'Riesenrad',
      about: 'Rette die Fahrgäste, bevor die Zeit abläuft.',
      odds: 'Wer flink ist, gewinnt 1 von 3 Spielen',
    },
    watch: { name: 'Taschenuhr', about: 'Die Uhr mit einer zweiten Chance.', odds: 'Geht bei bester Wahl zu 37 % auf' },
    grandfather: {
      name: 'Großvaters Uhr',
      about: 'Ein Denkspiel mit offenen Karten. Auch „Die Uhr“ wird oft so genannt, ist aber ein anderes Spiel.',
      odds: '98 % der Spiele sind lösbar',
    },
  },
  grandfather: {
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
    goBack: 'Retten',
    winnableOnly: 'Nur lösbare Spiele geben',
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
  },
  help: {
    clock: {
      turn: 'Zwölf Stapel liegen rund um die Uhr, einer in der Mitte. Deck die oberste Karte der Mitte auf.',
      slide: 'Schieb sie offen unter den Stapel ihrer Stunde. Deck dort die oberste Karte auf, und so weiter.',
      courts: 'Das Ass (A) ist 1, der Bube (J) 11 und die Dame (Q) 12. Könige (K) kommen in die Mitte.',
      kings:
        'Die ersten drei Könige schaden nicht. Der vierte beendet das Spiel: Ist er die allerletzte Karte, hast du gewonnen.',
      input:
        'Tippe auf die Karte oder ihre Stunde, zieh sie hin oder drück die Leertaste. Zu entscheiden gibt es nichts, und eins von 13 Spielen geht auf.',
      history:
        'Auch Uhrenpatience genannt, auf Englisch Clock Patience, Travellers, Hidden Cards, Sundial und Four of a Kind. In britischen Büchern steht sie seit dem 19. Jahrhundert. Kinder, die noch nicht lesen konnten, lernten damit die Kartenwerte.',
    },
    keysTitle: 'Tasten',
    space: 'Leertaste',
    enter: 'Enter',
    keys: {
      main: 'Den großen Knopf drücken',
      hear: 'Karte noch einmal hören, am Ende neu geben',
      move: 'Auf dem Tisch von Stapel zu Stapel gehen',
      press: 'Diesen Stapel wählen',
      send: 'Karte auf ihren Stapel legen',
      column: 'Diese Spalte wählen',
      putDown: 'Karte zurücklegen',
      undo: 'Zug zurück',
      redo: 'Zug wiederholen',
      pause: 'Automatik oder Pause',
      why: 'Zeigen, warum es nicht aufging',
      check: 'Prüfen, ob das Spiel noch lösbar ist',
      back: 'Zur letzten lösbaren Stellung zurückgehen',
      list: 'Diese Liste',
    },
    credits: 'Bildkarten von Adrian Kennard. Deine Spiele bleiben auf diesem Gerät.',
    licences: 'Lizenzen',
  },
  learn: {
    about: 'Für Kinder, die noch nicht lesen können. Drück auf Start und gib das Gerät weiter.',
    start: 'Start',
    resume: 'Letztes Spiel fortsetzen',
    help: 'Den Weg zeigen',
    helps: { always: 'Immer', later: 'Bei Bedarf', never: 'Nie' },
    suits: 'Farben',
    comesOut: 'Ein Spiel, das aufgeht',
    arranged: 'Vorbereitetes Spiel',
    practice: 'Welche Karten sitzen noch nicht?',
    noVoice: 'Dieses Gerät hat keine deutsche Stimme. Bilder und Klänge zeigen den Weg.',
    stop: 'Übung beenden',
    keepPlaying: 'Weiterspielen',
    hello: 'Los geht’s!',
    begin: 'Tippe auf die Karte in der Mitte.',
    where: 'Wohin kommt die Karte?',
    ask: (rank) => `${rankName(rank)}. Wohin kommt die Karte?`,
    way,
    tell: (rank) => `${rankName(rank)}. ${way(rank)}`,
    count: 'Komm, wir zählen.',
    countOn: 'Wir zählen ab zehn weiter.',
    number: word,
    crown: 'Such die Krone.',
    time: (hour) => `Es ist ${spokenTime(hour)}!`,
    wellDone: 'Gut gemacht!',
    finished(hours) {
      if (hours === 0) return 'Der König ist zu Hause.';
      if (hours === 12) return 'Du hast die ganze Uhr geschafft!';
      return `Du hast ${hours === 1 ? 'eine Stunde' : `${word(hours)} Stunden`} geschafft!`;
    },
    again: 'Noch mal',
  },
  odds: {
    title: 'Die Chancen',
    steps: {
      try: 'Probier’s aus',
      length: 'Wie knapp wird es?',
      wait: 'Wann gewinne ich?',
      why: 'Warum 1 von 13?',
      class: 'Unsere Klasse',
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
      'Nach n Spielen ist der Bereich p ± 1,96 · √(p(1 − p)/n) mit p = 1/13. Bei hundertmal so vielen Spielen schrumpft er auf ein Zehntel. Die Spanne für die Chance ist das 95-%-Konfidenzintervall nach Wilson.',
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
    aWin: 'Ein Sieg',
    aLoss: 'Eine Niederlage',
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
    check: 'Prüfen',
    fair: 'Das passt zu fairem Mischen',
    tooMany: 'Das sind ungewöhnlich viele Siege',
    tooFew: 'Das sind ungewöhnlich wenige Siege',
    usual: (games, low, high) =>
      `In ${gamesDative(games)} gibt es bei fairem Mischen meist ${number(low)} bis ${winCount(high)}.`,
    tail: (wins, orMore, chance) =>
      `Die Chance auf ${orMore ? 'mindestens' : 'höchstens'} ${winCount(wins)} liegt ${chance < 0.001 ? 'unter 0,1 %' : `bei ${percent(chance, 1)}`}.`,
    unusual: 'Das kann Zufall sein. Oder prüft, ob gut gemischt wurde und jedes Spiel beim vierten König endete.',
    classChart: 'Die Chance für jede Zahl von Siegen',
    usualWins: 'Üblich',
    rareWins: 'Ungewöhnlich',
    ourWins: 'Euer Ergebnis',
    classFormula:
      'Das ist der exakte Binomialtest. Die Wahrscheinlichkeit für k Siege in n Spielen ist C(n, k) · (1/13)ᵏ · (12/13)ⁿ⁻ᵏ. Ungewöhnlich ist ein Ergebnis in den untersten oder obersten 2,5 %.',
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
  },
  peek: {
    title: 'Wohin mit den Königen?',
    aim: 'Tausch sie mit untersten Karten, bis jede Stunde zu einem König führt.',
    chosen: (king) => `Wähle nun eine unterste Karte für ${accusative(king)}.`,
    chooseKing: 'Wähle zuerst einen König.',
    king: (king, hour) => `${cardName(king)}, ${atHour(hour)}`,
    bottom: (card, hour) => `Unterste Karte ${atHour(hour)}: ${cardName(card)}`,
    exchanged: (king, hour, card) => `${cardName(king)} gegen ${accusative(card)} ${atHour(hour)} getauscht.`,
    score: (exchanges, par) => `${moveCount(exchanges)} · Par ${par}`,
    start: 'Uhr starten',
    arrowsTitle: 'Folge den Pfeilen',
    arrows: 'Jede Stunde zeigt zum Ziel ihrer untersten Karte.',
    arrowList: (arrows) =>
      `${arrows.map((pile, i) => `${i + 1} ${pile === CENTRE ? 'zur Mitte' : `zu ${pile}`}`).join(', ')}.`,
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
  },
  play: {
    deal: (name) => `Spiel ${name}`,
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
    standing: (turned, all, kings, suits) =>
      `${turned} von ${all} aufgedeckt, ${kingCount(kings, suits)} in der Mitte.`,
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
    putDown: 'Zurückgelegt.',
    undone: 'Zurückgenommen.',
    won: 'Die Uhr schlägt!',
    wonDetail: (all) => `Gewonnen: Alle ${all} Karten sind am Ziel. Das klappt in 1 von 13 Spielen.`,
    lost({ waiting, suits }) {
      if (waiting === 1) return 'Eine Karte fehlte!';
      return waiting <= suits + 1 ? 'So knapp!' : 'Die Uhr steht still';
    },
    lostDetail: ({ waiting, suits, finished }) =>
      `Der ${lastKing(suits)} kam ${cardCount(waiting)} zu früh. ` +
      (finished.length ? `${finished.length} von 12 Stunden geschafft.` : 'Keine Stunde wurde fertig.'),
    why: (loops) => (loops === 1 ? 'Eine Schleife' : `${capital(word(loops))} Schleifen`),
    whyDetail: (loops) =>
      loops.flat().length === 1
        ? `Die unterste Karte ${atHour(at(loops.flat(), 0))} gehört dorthin. Nur sie selbst hätte sich aufdecken können.`
        : `Diese untersten Karten warten aufeinander, statt zu einem König zu führen: ${loops.map(ring).join(', ')}.`,
  },
  problems: {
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
          return `„${problem.seconds}“ geht nicht als Countdown. Wähle 60, 90 oder 180 Sekunden, oder 0 für keinen.`;
        case 'short-deck':
          return `Dieses Spiel braucht alle 52 Karten, das Blatt hat aber ${problem.cards}.`;
      }
    },
  },
  saves: {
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
    trouble: (kind) =>
      kind === 'unsaved'
        ? 'Dieser Browser kann deine Spiele gerade nicht speichern. Spielen kannst du trotzdem.'
        : 'Ein Spielstand war nicht lesbar und wurde beiseitegelegt. Die anderen sind sicher.',
  },
  settings: {
    title: 'Einstellungen',
    theme: 'Tisch',
    themes: { system: 'Automatisch', light: 'Hell', dark: 'Dunkel', contrast: 'Hoher Kontrast' },
    back: 'Kartenrücken',
    backs: { navy: 'Marine', claret: 'Weinrot', plum: 'Pflaume', teal: 'Petrol' },
    layout: 'Anordnung',
    layouts: { dial: 'Zifferblatt', rows: 'Travellers (Reihen)' },
    sound: 'Ton',
    fourColours: 'Vierfarbiges Blatt',
    largeIndices: 'Große Eckzeichen',
    lessMotion: 'Weniger Bewegung',
    letterKeys: 'Buchstaben- und Zifferntasten',
    language: 'Sprache',
  },
  sharing: {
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
    playedIn: (time) => `Ich habe es in ${time} gespielt. Geht es bei dir auf?`,
    scored: (exchanges, par) => `Ich habe es in ${movesDative(exchanges)} gelöst. Par ist ${par}.`,
    wonIn: (time) => `Ich habe in ${time} gewonnen!`,
    lostWith: (cards) => `Verloren: Mir ${cards === 1 ? 'fehlte' : 'fehlten'} ${cardCount(cards)}.`,
    updateReady: 'Eine neue Version ist da.',
    update: 'Aktualisieren',
  },
  shell: {
    pageTitle: (screen) => `${screen} · Clock Solitaire`,
    games: 'Spiele',
    playGame: (game) => `„${game}“ spielen`,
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
    faceDown: 'Eine verdeckte Karte',
    turnCard: 'Aufdecken',
    placeCard: 'Ablegen',
    dealAgain: 'Neu geben',
    undo: 'Zurück',
    redo: 'Vor',
    auto: 'Auto',
    pause: 'Pause',
    replay: 'Nochmal',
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
    tryAgain: 'Erneut versuchen',
  },
  statistics: {
    unavailable: 'Dieser Browser öffnet deine gespeicherten Spiele nicht.',
    empty: 'Hier gibt es noch keine Spiele.',
    play: 'Spielen',
    played: 'Gespielt',
    won: 'Gewonnen',
    unfinished: 'Nicht beendet',
    streak: 'Siege in Folge',
    bestStreak: 'Längste Serie',
    nearestMiss: 'Am knappsten',
    atPar: 'Mit Par gelöst',
    cards: cardCount,
    deals: 'Art des Spiels',
    origin: (origin) => ORIGINS[origin],
    luck: 'Dein Glück',
    luckCounts: 'Als Glück zählt nur der erste Versuch bei einem zufälligen Spiel.',
    luckTotal: (won, played, expected) =>
      `Du hast ${number(won)} von ${gamesDative(played)} gewonnen. Bei fairem Mischen sind es im Schnitt ${number(expected, 1)}.`,
    firstWin: (games) => `Dein erster Sieg kam im ${number(games)}. Spiel.`,
    noWin: (games) => `Noch kein Sieg nach ${gamesDative(games)}.`,
    drought: (games) =>
      games ? `Dein letzter Sieg ist ${gameCount(games)} her.` : 'Dein letztes Spiel hast du gewonnen.',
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
    percent: (share) => percent(share),
    number: (amount) => number(amount),
    ranks: 'Auf Anhieb richtig gelegt',
    practise: (ranks) => (ranks.length ? `Üben lohnt sich: ${list(ranks)}.` : 'Alle bisherigen Karten sitzen.'),
    verdicts: { known: 'Sitzt', practise: 'Üben', unmet: 'Noch neu' },
    firstTries: (firstTry, placed) => `${number(firstTry)} von ${number(placed)}`,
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
    unreadable: 'Dieses Spiel ist nicht lesbar.',
    backup: 'Sicherung',
    backupAbout:
      'Deine Spiele liegen nur in diesem Browser. Eine Sicherung bewahrt sie auf oder bringt sie auf ein anderes Gerät.',
    exportBackup: 'Sicherung exportieren',
    exportCsv: 'Verlauf als CSV exportieren',
    importBackup: 'Sicherung importieren',
    working: 'Spiele werden geprüft …',
    exported: (files) => `${count(files, 'Datei', 'Dateien')} exportiert.`,
    imported: (games) => (games ? `${gameCount(games)} hinzugefügt.` : 'Diese Spiele hast du alle schon.'),
    failed: 'Das hat nicht geklappt: Vielleicht ist der Speicher voll oder gesperrt.',
    erase: 'Alles löschen',
    eraseWarning:
      'Das löscht alle Spiele, Übungen und Einstellungen in diesem Browser. Es lässt sich nicht rückgängig machen.',
    keep: 'Spiele behalten',
    erased: 'Alles wurde gelöscht.',
  },
  watch: {
    title: 'Eine zweite Chance',
    choose: 'Der vierte König kam zu früh. Tausch ihn gegen eine verdeckte Karte.',
    card: (hour, depth, inPile) =>
      `${depth ? `${capital(at(ORDINALS, depth))} Karte von unten` : 'Unterste Karte'} ${atHour(hour)}, von ${inPile}`,
    take: 'Diese nehmen',
    pick: 'Karte wählen',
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
  },
};
