import type { Hint } from '../../analysis/kingmaker/hint.ts';
import { at } from '../../cards/card.ts';
import { makeDay } from '../../cards/deal.ts';
import { isFlawless, type Play, slipsOf } from '../../session/levels.ts';
import type { Saying } from '../en/kingmaker.ts';
import { capital } from '../grammar.ts';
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

function hint({ kind, hours, loops, through }: Hint, kingsLeft: number): Saying {
  const [crown, ruleOut] = [`Kröne die ${hours}`, `Streiche die ${hours}`];
  const unbroken = loops.length > 1 ? 'zu viele Schleifen für die übrigen Könige' : 'diese Schleife ohne König';
  const asMuch = `Ein König auf der ${through} leistet also genauso viel.`;
  const sayings: Record<Hint['kind'], Saying> = {
    loop: ['Sie warten aufeinander', `Eine der Stunden ${all(hours)} braucht einen König.`],
    'two-loops': ['Zwei Schleifen, ein König', 'Der letzte König muss beide lösen.'],
    try: [`Probiere ${all(hours)} im Kopf`, 'Eine davon braucht einen König. Welche Schleifen blieben jeweils?'],
    'dead-end': ['Ein König liegt falsch', loops.length ? `Das lässt ${unbroken}.` : 'Von hier geht es nicht auf.'],
    misplaced: [`Nimm den König von der ${hours}`, 'Er wird woanders gebraucht.'],
    'wrong-marks': [
      'Ein Strich ist falsch',
      loops.length
        ? 'Diese Schleife braucht einen König, ist aber ganz gestrichen.'
        : 'Eine gestrichene Stunde braucht einen König.',
    ],
    'wrong-mark': [`Überdenke die ${hours}`, 'Sie war zu Unrecht gestrichen. Der Strich ist jetzt weg.'],
    'waits-for-itself': [crown, 'Sie wartet auf sich selbst und wird anders nie golden.'],
    'last-on-loop': [crown, 'Der Rest ihrer Schleife ist gestrichen.'],
    'lone-loop': [crown, 'Diese Schleife berührt keine andere: Jede ihrer Stunden passt.'],
    crossing: [crown, 'Keine andere übrige Stunde liegt auf beiden Schleifen.'],
    answer: [crown, 'Einen kurzen Grund gibt es nicht, aber es führt zur Lösung.'],
    'separate-loops': [
      'Streiche den Rest',
      kingsLeft > 1
        ? `Diese ${word(kingsLeft)} Schleifen brauchen je einen König. Für andere Stunden bleibt keiner.`
        : 'Der letzte König muss auf diese Schleife.',
    ],
    'leads-only-to': [ruleOut, `Jede Schleife durch sie führt zur ${through}. ${asMuch}`],
    'reached-only-from': [ruleOut, `Jede Schleife durch sie kommt von der ${through}. ${asMuch}`],
    'leaves-too-many': [ruleOut, `Ein König dort ließe ${unbroken}.`],
  };
  return sayings[kind];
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
  hint,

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
  pickGrade: 'Spiel auf jeder Stufe weiter',
  levels: 'Alle Level',
  lessons: 'Lektionen',
  today: 'Rätsel des Tages',
  endless: 'Noch eins',
  anotherOf: (grade) => `Noch ein Rätsel der Stufe ${grade}`,
  marks: { solved: 'Gelöst', flawless: 'Makellos' },
  tally: (solved, of, flawless) => `${solved} von ${of} gelöst · ${flawless} makellos`,
  needs: (given) => capital(kings(given)),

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
  help: {
    wait: 'Eine Stunde wartet auf die Stunden ihrer Karten und wird golden, wenn diese alle golden sind. Vergolde alle zwölf.',
    crown:
      'Tippe auf eine Stunde, um sie zu krönen: Sie ist sofort golden, und das Gold breitet sich aus. Ein zweites Tippen nimmt den König zurück.',
    loop: 'Stunden, die aufeinander warten, bilden eine Schleife, und jede Schleife braucht einen König. Du hast gerade genug: Such, wo sich Schleifen kreuzen.',
    tools:
      '„Ansehen“ zeigt die Pfeile einer Stunde, „Streichen“ markiert sie. Mit der Maus: zum Ansehen zeigen, zum Streichen rechts klicken.',
    flawless:
      'Makellos ist eine Lösung ohne Tipp und ohne Rücknahme. Ansehen und Streichen kosten nichts, und keine Zeit läuft.',
    why: 'Eine Krone ist ein König ganz unten im Stapel. Sind alle Stunden golden, geht die Uhr auf, wie herum die gezeigten Karten auch liegen.',
  },
};
