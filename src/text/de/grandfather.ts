import { type Card, rankOf } from '../../cards/card.ts';
import { isHour, type PileName, pileNumber } from '../../games/table.ts';
import type { Messages } from '../messages.ts';
import { accusative, article, cardCount, cardName, hourName, list, moveCount, movesDative, toHour } from './grammar.ts';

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
