import { rankOf } from '../../cards/card.ts';
import type { Method } from '../../cards/hand-shuffle.ts';
import type { Messages } from '../messages.ts';
import { count, label, number, percent, place } from './grammar.ts';

function duration(seconds: number): string {
  if (seconds < 100) return count(Math.ceil(seconds), 'seconde');
  return seconds < 6000 ? count(Math.round(seconds / 60), 'minute') : count(Math.round(seconds / 3600), 'heure');
}

const shuffled = (method: Method, times: number) =>
  method === 'riffle'
    ? count(times, 'mélange américain', 'mélanges américains')
    : `${count(times, 'mélange')} français`;

export const odds: Messages['odds'] = {
  title: 'Probabilités',
  steps: {
    try: 'Essayer',
    length: 'Perd-on de peu ?',
    wait: 'Quand vais-je gagner ?',
    why: 'Pourquoi ?',
    class: 'Notre classe',
    shuffle: 'Mélanger',
  },
  labels: {
    games: 'Parties',
    wins: 'Victoires',
    from: 'Première donne',
    deal: 'Donne',
    rate: 'Taux de victoire',
    low: 'Bas de la bande',
    high: 'Haut de la bande',
    turned: 'Cartes retournées',
    share: 'Part des parties',
    exact: 'Probabilité exacte',
    within: 'Probabilité de gagner',
    order: 'Ordre',
    card: 'Carte',
    hour: 'Heure',
    target: 'Pointe vers',
    shuffles: 'Mélanges',
  },
  table: 'En tableau',
  formula: 'Les mathématiques',
  copyLink: 'Copier le lien',
  copied: 'Lien copié.',
  link: 'Lien vers cette expérience',
  download: 'Télécharger le CSV',
  playGames: 'Nombre de nouvelles parties',
  chooseDeals: 'Choisir les donnes',
  run: 'Jouer',
  stop: 'Arrêter',
  starting: 'Distribution…',
  stopped: 'Arrêt avant la fin. Ces parties comptent quand même.',
  failed: 'Les parties n’ont pas pu être jouées. Rechargez la page et réessayez.',
  deals: (first, last) => `Donnes ${number(first)} à ${number(last)}`,
  result: (wins, games) => `${count(wins, 'victoire')} en ${count(games, 'partie')}`,
  agrees: (exact) => `Cela concorde avec 1 sur 13, soit ${exact}.`,
  disagrees: (exact) =>
    `C’est un écart inhabituel avec 1 sur 13, soit ${exact}. Cela arrive par pur hasard à environ une série sur 20.`,
  interval: (low, high) => `D’après ces seules parties, la probabilité est sans doute entre ${low} et ${high}.`,
  oneIn13: '1 sur 13',
  band: 'Bande habituelle : 19 séries sur 20',
  magnified: 'La fin de la bande, agrandie',
  rateChart: 'Le taux de victoire au fil des parties',
  tiles: 'Chaque case est une partie et indique le nombre de cartes retournées. Choisissez-en une pour la jouer.',
  tile: (deal, turned) =>
    `${turned} cartes retournées, ${turned === 52 ? 'victoire' : 'défaite'} : donne ${number(deal)}`,
  tryFormula:
    'La bande contient les résultats habituels selon le test binomial exact. Après n parties, elle est proche de p ± 1,96 × √(p(1 − p)/n), avec p = 1/13. Cent fois plus de parties la rendent dix fois plus étroite. La probabilité est estimée par l’intervalle de Clopper et Pearson à 95 %.',
  progress: (games, secondsLeft) =>
    `${count(games, 'partie jouée', 'parties jouées')}. Encore ${duration(secondsLeft)} environ.`,
  meanTurned: (games) => `Cartes retournées, en moyenne, sur ${count(games, 'partie')}`,
  nearMiss: (share, least) =>
    `Perdre de peu est normal : dans ${percent(share)} des parties, on retourne ${least} cartes ou plus. La moyenne exacte est 42,4.`,
  lengthChart: 'Les parties selon le nombre de cartes retournées',
  lost: 'Perdues',
  won: 'Gagnées',
  lengthFormula:
    'On retourne exactement k cartes quand un roi est en position k et que les trois autres sortent avant. La probabilité est C(k − 1, 3) / C(52, 4).',
  within: (games) => `Probabilité de gagner au moins une fois en ${count(games, 'partie')}`,
  waits: (half, most, nearlyAll) =>
    `La moitié des joueurs gagnent en ${half} parties au plus, 9 sur 10 en ${most}, et 99 sur 100 en ${nearlyAll}.`,
  neverDue: 'Une victoire n’est jamais due. Même après bien des défaites, la partie suivante reste à 1 chance sur 13.',
  waitFormula:
    'La probabilité de perdre n parties de suite est (12/13)ⁿ, donc celle d’en gagner au moins une est 1 − (12/13)ⁿ. L’attente moyenne est de 13 parties.',
  show: 'Afficher',
  aWin: 'Une victoire',
  aLoss: 'Une défaite',
  openDeal: 'Jouer cette donne',
  line: 'Les cartes en ligne',
  lineProof: [
    'Alignez les cartes à mesure que vous les retournez. Chacune peut être n’importe quelle carte pas encore vue : la ligne n’est qu’un paquet mélangé.',
    'La partie s’arrête au quatrième roi. On ne gagne que si ce roi est la dernière des 52 cartes.',
    'Un paquet mélangé sur 13 se termine par un roi.',
  ],
  lineResult: (turned) =>
    `Ici, le quatrième roi est la ${turned === 52 ? 'dernière carte : gagné' : `carte ${turned} : perdu`}.`,
  lineFormula: 'Les 52 cartes ont la même chance d’être la dernière, et quatre sont des rois : 4/52 = 1/13.',
  arrows: 'Les flèches',
  arrowsProof: [
    'Tracez une flèche de chaque heure vers la place de sa carte du dessous.',
    'Les heures d’une boucle s’attendent sans fin. On gagne si et seulement s’il n’y a aucune boucle.',
    'Une donne sur 13 est sans boucle : ces douze cartes décident de la partie avant qu’elle commence.',
  ],
  arrowsResult: (loops) =>
    loops ? `Ici, les flèches forment ${count(loops, 'boucle')} : perdu.` : 'Ici, chaque heure mène au centre : gagné.',
  arrowsFormula:
    'On compte par inclusion-exclusion sur les boucles. Les ensembles de boucles passant par deux heures ou plus se compensent, et il ne reste que les heures qui pointent vers elles-mêmes : 1 − 12 × 4/52 = 1/13.',
  classIntro: 'Jouez avec de vraies cartes, additionnez les parties de chacun et saisissez les totaux.',
  check: 'Vérifier',
  fair: 'Le hasard suffit à l’expliquer',
  tooMany: 'C’est étonnamment élevé',
  tooFew: 'C’est étonnamment bas',
  usual: (games, low, high) =>
    `En ${count(games, 'partie')}, un paquet bien mélangé donne en général de ${number(low)} à ${count(high, 'victoire')}.`,
  tail(wins, side, chance) {
    const some = `d’avoir ${count(wins, 'victoire')} ou`;
    const event = { none: 'de ne jamais gagner', all: 'de tout gagner', more: `${some} plus`, fewer: `${some} moins` };
    return `La probabilité ${event[side]} est ${chance < 0.001 ? 'inférieure à 0,1 %' : `de ${percent(chance, 1)}`}.`;
  },
  unusual:
    'C’est peut-être le hasard. Sinon, vérifiez le mélange, et que chaque partie s’est arrêtée au quatrième roi.',
  classChart: 'La probabilité de chaque nombre de victoires',
  usualWins: 'Habituel',
  rareWins: 'Inhabituel',
  ourWins: 'Votre résultat',
  classFormula:
    'C’est le test binomial exact. La probabilité de k victoires en n parties est C(n, k) × (1/13)ᵏ × (12/13)ⁿ⁻ᵏ. Un résultat est inhabituel s’il tombe dans les 2,5 % les plus bas ou les plus hauts.',
  notLuck: 'L’écart est trop grand pour tenir au hasard. Vérifiez le mélange, le comptage et les règles.',
  seeShuffles: 'Voyez l’effet d’un mauvais mélange.',

  teach: 'L’enseigner en classe',
  stepper: {
    back: 'Un pas en arrière',
    forward: 'Un pas en avant',
    play: 'Aller jusqu’au bout',
    pause: 'Pause',
    again: 'Reprendre du début',
  },
  bottomCards: 'Voici les douze cartes du dessous.',
  arrow: (hour, card) => `${label(card)}, à ${place(hour)}, pointe vers ${place(rankOf(card))}.`,

  shuffles: {
    intro: 'Une partie laisse le paquet trié. Et si on ne le mélange ensuite qu’un peu ?',
    method: 'Façon de mélanger',
    methods: { riffle: 'Américain', overhand: 'Français' },
    pack: 'Le paquet au départ',
    packs: { ranks: 'As dessus', reversed: 'Rois dessus', suits: 'Par couleurs' },
    chart: 'Victoires selon le nombre de mélanges',
    fair: 'Bien mélangé : 1 sur 13',
    wonAfter: (method, times) => (times ? `Victoires après ${shuffled(method, times)}` : 'Victoires sans mélange'),
    mixing: (method, times) => `${times ? `Après ${shuffled(method, times)}` : 'Le paquet trié'}. Rois en doré.`,
    morals: {
      riffle: 'Il faut environ sept mélanges américains pour approcher de 1 sur 13.',
      overhand: 'Le mélange français laisse les voisines ensemble. Même dix fois, c’est loin de suffire.',
    },
    notCharted: (asked) => `Le lien demande « ${asked} », qui n’est pas sur ce graphique.`,
    formula: (games) =>
      `Chaque barre compte ${count(games, 'partie')}. Le mélange américain est celui de Gilbert, Shannon et Reeds : on coupe selon la loi binomiale, puis les cartes tombent de chaque moitié en proportion de sa taille. Le mélange français coupe chaque intervalle avec une probabilité de 1/5 et inverse l’ordre des paquets.`,
  },

  problem(problem) {
    switch (problem.kind) {
      case 'bad-games':
        return `Le nombre de parties doit être un entier de 1 à ${number(problem.most)}.`;
      case 'bad-first-deal':
        return `La première donne doit être un entier de 1 à ${number(problem.most)}.`;
      case 'past-last-deal':
        return `Avec autant de parties, on dépasserait la dernière donne, la ${number(problem.most)}.`;
      case 'bad-wins':
        return 'Le nombre de victoires doit être un entier, 0 ou plus.';
      case 'more-wins-than-games':
        return 'Il ne peut pas y avoir plus de victoires que de parties.';
      case 'no-exact-odds':
        return 'On ne connaît pas la probabilité exacte pour ce jeu. Simulez-le pour l’estimer.';
    }
  },
};
