import type { Messages } from '../messages.ts';

export const games: Messages['games'] = {
  clock: {
    name: 'Die Uhr',
    about: 'Leg jede Karte auf ihre Stunde, bevor der vierte König kommt.',
    odds: 'Geht in 1 von 13 Spielen auf',
  },
  kingmaker: {
    name: 'Königsmacher',
    about: 'Ein Rätsel: Kröne genau die richtigen Stunden, bis alle zwölf golden sind.',
    odds: '60 Level und jeden Tag ein neues Rätsel',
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
};
