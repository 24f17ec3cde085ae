import type { Hint } from '../../analysis/kingmaker/hint.ts';
import type { Saying } from '../en/kingmaker.ts';
import type { Messages } from '../messages.ts';
import { list, word } from './grammar.ts';

const all = (hours: readonly number[]) => list(hours.map(String));

export const coaching: Messages['coaching'] = {
  hint({ kind, hours, loops, through }, kingsLeft) {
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
