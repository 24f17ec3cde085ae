import type { Hint } from '../../analysis/kingmaker/hint.ts';
import { at } from '../../cards/card.ts';
import { makeDay } from '../../cards/deal.ts';
import { isFlawless, type Play, slipsOf } from '../../session/levels.ts';
import type { Saying } from '../en/kingmaker.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { agree, count, feminine, list, word } from './grammar.ts';
import { play } from './play.ts';

const all = (hours: readonly number[]) => list(hours.map(String));
const kings = (number: number) => `${word(number)} ${agree(number, 'roi')}`;

function slips(solve: Play): string {
  const { hints, takenBack } = slipsOf(solve);
  const some = [hints && count(hints, 'indice'), takenBack && count(takenBack, 'roi repris', 'rois repris')];
  return list(some.flatMap((slip) => slip || [])) || 'de l’aide';
}

function hint({ kind, hours, loops, through }: Hint, kingsLeft: number): Saying {
  const [crown, ruleOut] = [`Couronnez le ${hours}`, `Rayez le ${hours}`];
  const unbroken = loops.length > 1 ? 'trop de boucles pour les rois restants' : 'cette boucle sans roi';
  const asMuch = `un roi sur le ${through} en fait autant.`;
  const sayings: Record<Hint['kind'], Saying> = {
    loop: ['Ces heures s’attendent', `Il faut un roi sur l’une des heures ${all(hours)}.`],
    'two-loops': ['Deux boucles, un roi', 'Le dernier roi doit briser les deux.'],
    try: [`Essayez ${all(hours)} de tête`, 'Il faut un roi sur l’une. Quelles boucles chacune laisserait-elle ?'],
    'dead-end': ['Un roi est mal placé', loops.length ? `Cela laisse ${unbroken}.` : 'Aucune solution ne part d’ici.'],
    misplaced: [`Reprenez le roi du ${hours}`, 'Il doit servir ailleurs.'],
    'wrong-marks': [
      'Une marque est fausse',
      loops.length ? 'Il faut un roi à cette boucle, mais tout y est rayé.' : 'Il faut un roi sur une heure rayée.',
    ],
    'wrong-mark': [`Repensez au ${hours}`, 'Il était rayé à tort : sa marque est effacée.'],
    'waits-for-itself': [crown, 'Il s’attend lui-même : rien d’autre ne peut le dorer.'],
    'last-on-loop': [crown, 'Le reste de sa boucle est rayé.'],
    'lone-loop': [crown, 'Cette boucle n’en touche aucune autre : chacune de ses heures convient.'],
    crossing: [crown, 'Aucune autre heure restante n’est sur les deux boucles.'],
    answer: [crown, 'Il n’y a pas de raison simple, mais cela mène à la solution.'],
    'separate-loops': [
      'Rayez le reste',
      kingsLeft > 1
        ? `Ces ${word(kingsLeft)} boucles prennent chacune un roi : il n’en reste pas pour les autres heures.`
        : 'Le dernier roi doit aller sur cette boucle.',
    ],
    'leads-only-to': [ruleOut, `Toute boucle passant par le ${hours} va au ${through} : ${asMuch}`],
    'reached-only-from': [ruleOut, `Toute boucle passant par le ${hours} vient du ${through} : ${asMuch}`],
    'leaves-too-many': [ruleOut, `Un roi à cet endroit laisserait ${unbroken}.`],
  };
  return sayings[kind];
}

export const kingmaker: Messages['kingmaker'] = {
  aim: (given) => ['Dorez toutes les heures', `Couronnez ${feminine(given)} ${agree(given, 'heure')}.`],
  lesson: (level, hours) =>
    at<Saying>(
      [
        [
          'Dorez toutes les heures',
          `Une heure attend celle de sa carte. Le ${hours} s’attend lui-même : touchez-le pour le couronner.`,
        ],
        ['À chaque boucle son roi', `Les heures ${all(hours)} s’attendent. Couronnez-en une.`],
        [
          'Une fourche attend les deux',
          `Le ${hours} montre deux cartes. Il n’est doré que si ces deux heures le sont.`,
        ],
        ['Un roi, deux boucles', 'Trouvez l’heure qui est sur les deux.'],
      ],
      level - 1,
    ),
  progress: (gold, kingsLeft) => [
    `${count(gold, 'heure dorée', 'heures dorées')} sur 12`,
    `Il reste ${kings(kingsLeft)}.`,
  ],
  stuck: ['Cette boucle n’a pas de roi', 'Touchez une heure couronnée pour reprendre son roi.'],
  noKing: 'Il ne reste aucun roi. Reprenez-en un d’abord.',
  allGold: 'Les douze sont dorées',
  solved: (solve) =>
    isFlawless(solve) ? ['Sans faute !', 'Aucun indice, aucun roi repris.'] : ['Résolu !', `Avec ${slips(solve)}.`],
  hint,

  toolsName: 'Effet d’un appui',
  tools: { crown: 'Couronner', look: 'Voir', pencil: 'Rayer' },
  using: {
    look: 'Touchez une heure pour voir ses flèches.',
    pencil: 'Touchez une heure pour la rayer ou effacer la marque.',
  },
  waits: (hour, waits) =>
    `Le ${hour} attend ${list(waits.map((other) => (other === hour ? 'sa propre heure' : `le ${other}`)))}`,
  awaited: (by) => (by.length ? `Il est attendu par ${all(by)}.` : 'Aucune heure sombre ne l’attend.'),
  state: (hour, state) => `Le ${hour} est ${state === 'gold' ? 'doré' : 'couronné'}`,
  ruledOut: (hour) => `${hour}, rayé`,
  loop: (loop) => `Boucle : ${[...loop, loop[0]].join(' vers ')}.`,
  crowned: (hour, spread) => `Le ${hour} est couronné.${spread.length ? ` L’or gagne ${all(spread)}.` : ''}`,
  takenBack: (hour) => `Roi repris du ${hour}.`,

  nextLevel: 'Niveau suivant',
  nextPuzzle: 'Énigme suivante',
  pickGrade: 'Continuez à la force de votre choix',
  levels: 'Niveaux',
  lessons: 'Leçons',
  today: 'Énigme du jour',
  endless: 'Une autre',
  anotherOf: (grade) => `Une autre énigme de force ${grade}`,
  marks: { solved: 'Résolu', flawless: 'Sans faute' },
  tally: (solved, of, flawless) => `${count(solved, 'résolu')} sur ${of} · ${flawless} sans faute`,
  needs: (given) => capital(kings(given)),

  result: (entry) =>
    entry.outcome !== 'won' ? 'Non résolu' : isFlawless(entry) ? 'Sans faute' : `Résolu avec ${slips(entry)}`,
  shared(entry) {
    const { day, level, grade, kings: given = 0 } = entry.score;
    const name = day ? play.day(makeDay(day)) : level ? play.level(level) : grade && play.grade(grade);
    const how = `${'👑'.repeat(given)} ${kingmaker.result(entry)}${entry.origin === 'replay' ? ', en rejouant' : ''}`;
    return [name, entry.outcome === 'won' ? how : 'Saurez-vous dorer toutes les heures ?'].filter(Boolean).join(' · ');
  },

  keys: {
    hour: 'Couronner cette heure ou reprendre son roi',
    look: 'Voir, ou couronner de nouveau',
    pencil: 'Rayer, ou couronner de nouveau',
  },
  help: {
    wait: 'Une heure attend les heures de ses cartes, et devient dorée quand elles le sont toutes. Dorez les douze.',
    crown:
      'Touchez une heure pour la couronner : elle est aussitôt dorée, et l’or se répand. Touchez-la encore pour reprendre le roi.',
    loop: 'Des heures qui s’attendent forment une boucle, et il faut un roi à chaque boucle. Vous en avez juste assez : cherchez où elles se croisent.',
    tools:
      '« Voir » montre les flèches d’une heure, et « Rayer » la marque. À la souris, pointez pour voir et faites un clic droit pour rayer.',
    flawless:
      'Une solution est sans faute s’il n’y a ni indice ni roi repris. Voir et rayer ne coûtent rien, et rien n’est chronométré.',
    why: 'Une couronne est un roi tout en dessous du tas. Quand tout est doré, l’Horloge réussit quel que soit l’ordre des cartes montrées.',
  },
};
