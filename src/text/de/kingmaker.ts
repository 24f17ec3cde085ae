import { at } from '../../cards/card.ts';
import { makeDay } from '../../cards/deal.ts';
import { isFlawless, type Play, slipsOf } from '../../session/levels.ts';
import type { Saying } from '../en/kingmaker.ts';
import type { Messages } from '../messages.ts';
import { count, hourName, list, word } from './grammar.ts';
import { play } from './play.ts';

const all = (hours: readonly number[]) => list(hours.map(String));
const kings = (number: number) => (number === 1 ? 'ein König' : `${word(number)} Könige`);

function slips(solve: Play): string {
  const { hints, takenBack } = slipsOf(solve);
  const some = [hints && count(hints, 'Tipp', 'Tipps'), takenBack && count(takenBack, 'Rücknahme', 'Rücknahmen')];
  return list(some.flatMap((slip) => slip || [])) || 'Hilfe';
}

export const kingmaker: Messages['kingmaker'] = {
  aim: (given) => ['Vergolde jede Stunde', `Kröne ${given > 1 ? `${word(given)} Stunden` : 'eine Stunde'}.`],
  lesson: (level, hours) =>
    at<Saying>(
      [
        [
          'Vergolde jede Stunde',
          `Eine Stunde wartet auf die Stunde ihrer Karte. Die ${hours} wartet auf sich selbst: Tippe, um sie zu krönen.`,
        ],
        ['Jede Schleife braucht einen König', `${all(hours)} warten aufeinander. Kröne eine davon.`],
        [
          'Eine Gabel wartet auf beide',
          `Die ${hours} zeigt zwei Karten. Sie wird erst golden, wenn beide Stunden es sind.`,
        ],
        ['Ein König, zwei Schleifen', 'Finde die Stunde, die auf beiden liegt.'],
      ],
      level - 1,
    ),
  progress: (gold, kingsLeft) => [`${gold} von 12 ${gold === 1 ? 'ist' : 'sind'} golden`, `Noch ${kings(kingsLeft)}.`],
  stuck: ['Dieser Schleife fehlt ein König', 'Tippe auf eine Krone, um den König zurückzunehmen.'],
  noKing: 'Kein König mehr übrig. Nimm erst einen zurück.',
  allGold: 'Alle zwölf sind golden',
  solved: (solve) =>
    isFlawless(solve) ? ['Makellos!', 'Ohne Tipp und ohne Rücknahme.'] : ['Gelöst!', `Mit ${slips(solve)}.`],

  toolsName: 'Was ein Tippen bewirkt',
  tools: { crown: 'Krönen', look: 'Ansehen', pencil: 'Streichen' },
  using: {
    look: 'Tippe auf eine Stunde, um ihre Pfeile zu sehen.',
    pencil: 'Tippe auf eine Stunde, um sie zu streichen oder den Strich zu löschen.',
  },
  waits: (hour, waits) =>
    `${hourName(hour)} wartet auf ${list(waits.map((other) => (other === hour ? 'sich selbst' : String(other))))}`,
  awaited: (by) =>
    by.length ? `${all(by)} ${by.length > 1 ? 'warten' : 'wartet'} darauf.` : 'Keine dunkle Stunde wartet darauf.',
  state: (hour, state) => `${hourName(hour)} ist ${state === 'gold' ? 'golden' : 'gekrönt'}`,
  ruledOut: (hour) => `${hour}, gestrichen`,
  loop: (loop) => `Schleife: ${[...loop, loop[0]].join(' zu ')}.`,
  crowned: (hour, spread) => `${hourName(hour)} gekrönt.${spread.length ? ` Das Gold erreicht ${all(spread)}.` : ''}`,
  takenBack: (hour) => `König von ${hourName(hour)} zurückgenommen.`,

  nextLevel: 'Nächstes Level',
  nextPuzzle: 'Nächstes Rätsel',
  share: 'Teilen',
  pickGrade: 'Spiel auf jeder Stufe weiter',
  levels: 'Alle Level',
  lessons: 'Lektionen',
  today: 'Rätsel des Tages',
  endless: 'Noch eins',
  anotherOf: (grade) => `Noch ein Rätsel der Stufe ${grade}`,
  marks: { solved: 'Gelöst', flawless: 'Makellos' },
  tally: (solved, of, flawless) => `${solved} von ${of} gelöst · ${flawless} makellos`,

  result: (entry) =>
    entry.outcome !== 'won' ? 'Ungelöst' : isFlawless(entry) ? 'Makellos' : `Gelöst mit ${slips(entry)}`,
  shared(entry) {
    const { day, level, grade, kings: given = 0 } = entry.score;
    const name = day ? play.day(makeDay(day)) : level ? play.level(level) : grade && play.grade(grade);
    const how = `${'👑'.repeat(given)} ${kingmaker.result(entry)}${entry.origin === 'replay' ? ', als Wiederholung' : ''}`;
    return [name, entry.outcome === 'won' ? how : 'Vergoldest du jede Stunde?'].filter(Boolean).join(' · ');
  },

  keys: {
    hour: 'Diese Stunde krönen oder ihren König zurücknehmen',
    look: 'Ansehen, oder wieder krönen',
    pencil: 'Streichen, oder wieder krönen',
  },
};
