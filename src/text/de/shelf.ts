import type { Messages } from '../messages.ts';
import { number } from './grammar.ts';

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

  levels: (solved, levels) => `${solved} von ${levels} Leveln`,
  wonOf: (won, played) => `${number(won)} von ${number(played)} gewonnen`,
  stickers: (won, all) => `${won} von ${all} Stickern`,
};
