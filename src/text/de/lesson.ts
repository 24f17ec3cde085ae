import type { Messages } from '../messages.ts';
import { count, gameCount, list, number } from './grammar.ts';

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
      'Die Kinder nennen ihre Ergebnisse. Pro Spiel eine Spalte antippen oder 0 bis 9, T für 10, J für 11, Q für 12 drücken. Die Rücktaste nimmt zurück.',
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
    add: 'Hinzufügen',
    skipped: (cells) => `Als Überschriften oder Namen ausgelassen: ${list(cells)}`,
    more: (cells) => `Und noch ${number(cells)}.`,
    tooMany: (most) => `Das ist zu viel auf einmal. Es gehen höchstens ${gameCount(most)}.`,
    badCell: {
      'bad-hours': (line, cell) => `Zeile ${line}: „${cell}“ ist keine Stundenzahl von 0 bis 12.`,
      'bad-count': (line, cell) => `Zeile ${line}: „${cell}“ ist keine Anzahl von Spielen.`,
    },
    refused: {
      'no-numbers': 'Hier stehen keine Spiele. Jede Zahl braucht eine eigene Zelle oder Zeile.',
      'not-totals': 'Nötig ist je eine Summe für 0 bis 12, oder zwei Spalten: Stunden und Spiele.',
      'like-totals': 'Das sieht nach Summen aus. Dafür gibt es „Summen je Stundenzahl“.',
    },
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
    unsaved: 'Dieses Gerät speichert die Zählung nicht. Seite offen lassen und unter „Klassen“ die CSV speichern.',
    unreadable: 'Eine gespeicherte Klasse ließ sich nicht lesen. Sie bleibt unverändert.',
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
