import { at } from '../../cards/card.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { cards } from './cards.ts';
import { atHour, cardCount, ORDINALS, percent } from './grammar.ts';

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
