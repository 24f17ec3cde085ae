import { causesOf, type DeckProblem } from '../../cards/deck-problem.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { count, list, word } from './grammar.ts';

const MOST_NAMED = 6;
function cause(problem: DeckProblem): string {
  switch (problem.kind) {
    case 'no-deck':
      return 'Il n’y a pas de paquet ici.';
    case 'not-text':
      return 'Ce n’est pas un fichier texte. Enregistrez-le en texte brut ou en CSV.';
    case 'long-paste':
      return 'C’est trop long : la limite est de 1 Mo.';
    case 'long-line':
      return 'Cette ligne est trop longue : la limite est de 1 Mo.';
    case 'long-json':
      return 'Ce JSON est trop long : la limite est de 64 Mo et d’un million d’éléments par liste.';
    case 'bad-json':
      return 'Ce JSON est invalide, ou n’a ni « deck » ni « cards ».';
    case 'needs-suits':
      return 'Ce jeu a besoin des couleurs, et le paquet n’a que des valeurs.';
    case 'uneven-pile':
      return 'Un tas doit avoir quatre cartes.';
    case 'stray-mark':
      return 'Un # isolé termine un fichier UVa, qui commence par la carte du dessous. Choisissez l’ordre et réessayez.';
    case 'unknown-card':
      return `« ${problem.word} » n’est pas une carte. Écrivez KS, 10H ou QC (S pique, H cœur, D carreau, C trèfle).`;
    case 'joker':
      return `« ${problem.word} » est un joker. Retirez les jokers.`;
    case 'knight':
      return `« ${problem.word} » est un cavalier, et ce paquet n’en a pas.`;
    case 'numbering':
      return `« ${problem.word} » évoque une numérotation comme 0–12 ou 1–52. Numérotez les valeurs de 1 (as) à 13 (roi).`;
    case 'no-suit':
      return `« ${problem.word} » n’a pas de couleur, alors que d’autres cartes en ont.`;
    case 'misnumbered':
      return `« ${problem.word} » n’est ni une carte ni le numéro suivant. Les lignes et les colonnes numérotées doivent être dans l’ordre.`;
    case 'left-over':
      return `« ${problem.word} » est en trop à côté d’un paquet complet.`;
    case 'wrong-cards': {
      const { cards, repeated, missing } = problem;
      const size = cards === 52 ? '' : `Ce paquet a ${count(cards, 'carte')} au lieu de 52. `;
      const faults = repeated.slice(0, MOST_NAMED / 2).map(({ card, times }) => `${card} apparaît ${word(times)} fois`);
      if (missing.length > 0 && missing.length <= MOST_NAMED) faults.push(`il manque ${list(missing)}`);
      return `${size}${faults.length ? `${capital(list(faults))}.` : ''}`.trim();
    }
  }
}

export const decks: Messages['decks'] = {
  label: 'Tapez ou collez 52 cartes',
  openFile: 'Ouvrir un fichier',
  order: 'Ordre',
  orders: {
    'top-first': 'Dessus en premier',
    'bottom-first': 'Dessous en premier',
    piles: 'Tas par tas, dès 1 heure',
  },
  understood: 'Cartes lues',
  repeated: (card) => `${card}, en double`,
  notACard: (word) => `${word}, pas une carte`,
  noSuit: (rank) => `${rank}, sans couleur`,
  tap: 'Touchez vos cartes dans l’ordre',
  suits: { C: 'Trèfle', D: 'Carreau', H: 'Cœur', S: 'Pique' },
  takeBack: 'Reprendre la dernière',
  clear: 'Recommencer',
  missing: 'Il manque',
  soFar: (cards) => `${count(cards, 'carte')} sur 52.`,
  whole: 'Les 52 cartes sont là.',
  several: (decks) => `C’est le premier de ${count(decks, 'paquet')}.`,
  ranksOnly: 'Les couleurs seront inventées. Pour l’Horloge de grand-père, il faut les indiquer.',
  noPuzzle: 'Faiseur de rois est impossible avec ce paquet : il faudrait au moins cinq rois.',
  problem: (problem) => ('line' in problem ? `ligne ${problem.line} : ` : '') + causesOf(problem).map(cause).join(' '),
  notice(notice) {
    switch (notice.kind) {
      case 'uva':
        return 'Le # final signale un fichier UVa : il a été lu à partir de la carte du dessous.';
      case 'maybe-uva':
        return 'C’est peut-être un fichier UVa, qui commence par la carte du dessous. Il a été lu à partir de celle du dessus.';
      case 'maybe-piles':
        return 'Treize lignes de quatre, ce sont peut-être des tas. Elles ont été lues comme un paquet, pas comme des tas.';
      case 'commented':
        return `La ligne ${notice.line} contient des cartes, mais a été ignorée : # ouvre un commentaire.`;
      case 'after-end':
        return `Le # de la ligne ${notice.line} termine l’entrée : les cartes qui suivent n’ont pas été lues.`;
      case 'reordered':
        return `« ${notice.word} » indique peut-être un autre ordre. Les lignes ont été lues telles quelles.`;
      case 'rival':
        return `Les cartes ont été lues dans « ${notice.read} », et non dans « ${notice.other} », qui diffère.`;
      case 'skipped':
        return `La ligne ${notice.line} a été ignorée : ce ne sont pas des cartes.`;
    }
  },
};
