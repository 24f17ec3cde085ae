import { rankOf } from '../../cards/card.ts';
import type { Method } from '../../cards/hand-shuffle.ts';
import type { Messages } from '../messages.ts';
import { cardName, count, gameCount, gamesDative, hourName, number, percent } from './grammar.ts';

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
