import type { Messages } from '../messages.ts';
import { count, gamesDative, number } from './grammar.ts';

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
  addsNothing: (replay) => (replay ? 'Wiederholungen zählen nicht' : 'Gewählte Spiele zählen nicht'),
  toPuzzle: 'Rätsel des Tages',
};
