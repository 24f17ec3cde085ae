import { causesOf, type DeckProblem } from '../../cards/deck-problem.ts';
import type { Messages } from '../messages.ts';
import { cardCount, list, number } from './grammar.ts';

const MOST_NAMED = 6;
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
      return 'Dieses JSON ist zu lang: Die Grenze liegt bei 64 MB und einer Million Einträgen je Liste.';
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
  tap: 'Tippe deine Karten der Reihe nach an',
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
