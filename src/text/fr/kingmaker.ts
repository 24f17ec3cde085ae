import { at } from '../../cards/card.ts';
import { makeDay } from '../../cards/deal.ts';
import { isFlawless, type Play, slipsOf } from '../../session/levels.ts';
import type { Saying } from '../en/kingmaker.ts';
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
  share: 'Partager',
  pickGrade: 'Continuez à la force de votre choix',
  levels: 'Niveaux',
  lessons: 'Leçons',
  today: 'Énigme du jour',
  endless: 'Une autre',
  anotherOf: (grade) => `Une autre énigme de force ${grade}`,
  marks: { solved: 'Résolu', flawless: 'Sans faute' },
  tally: (solved, of, flawless) => `${count(solved, 'résolu')} sur ${of} · ${flawless} sans faute`,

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
};
