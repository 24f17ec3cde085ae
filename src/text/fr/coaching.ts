import type { Hint } from '../../analysis/kingmaker/hint.ts';
import type { Saying } from '../en/kingmaker.ts';
import type { Messages } from '../messages.ts';
import { list, word } from './grammar.ts';

const all = (hours: readonly number[]) => list(hours.map(String));

export const coaching: Messages['coaching'] = {
  hint({ kind, hours, loops, through }, kingsLeft) {
    const [crown, ruleOut] = [`Couronnez le ${hours}`, `Rayez le ${hours}`];
    const unbroken = loops.length > 1 ? 'trop de boucles pour les rois restants' : 'cette boucle sans roi';
    const asMuch = `un roi sur le ${through} en fait autant.`;
    const sayings: Record<Hint['kind'], Saying> = {
      loop: ['Ces heures s’attendent', `Il faut un roi sur l’une des heures ${all(hours)}.`],
      'two-loops': ['Deux boucles, un roi', 'Le dernier roi doit briser les deux.'],
      try: [`Essayez ${all(hours)} de tête`, 'Il faut un roi sur l’une. Quelles boucles chacune laisserait-elle ?'],
      'dead-end': [
        'Un roi est mal placé',
        loops.length ? `Cela laisse ${unbroken}.` : 'Aucune solution ne part d’ici.',
      ],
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
