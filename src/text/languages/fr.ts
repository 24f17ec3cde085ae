// French, model-translated from src/text/en.
// The spaces before ! ? : ; % and inside « » are no-break spaces.
import { at, type Card, KING, rankOf, suitOf } from '../../cards/card.ts';
import type { DeckProblem } from '../../cards/deck-problem.ts';
import { CENTRE, isHour, type PileName, pileNumber } from '../../games/table.ts';
import { capital, grammarOf } from '../grammar.ts';
import type { Messages } from '../messages.ts';

const { number, percent, list, plural } = grammarOf('fr');

const WORDS = 'zéro un deux trois quatre cinq six sept huit neuf dix onze douze'.split(' ');
const RANKS = ['as', ...WORDS.slice(2, 11), 'valet', 'dame', 'roi'];
const SUITS = { C: 'trèfle', D: 'carreau', H: 'cœur', S: 'pique' };
const ORDINALS = ['premier', 'deuxième', 'troisième', 'quatrième'];
const ORIGINS = {
  random: 'Donne au hasard',
  daily: 'Donne du jour',
  chosen: 'Donne choisie',
  replay: 'Donne rejouée',
  arranged: 'Donne arrangée',
};
const NEWER = 'Cet enregistrement vient d’une version plus récente de Clock Solitaire. Mettez à jour, puis réessayez.';
const MOST_NAMED = 6;

const agree = (n: number, one: string, other = `${one}s`) => plural(n, { one, other });
/** Whole millions take "de": "1 000 000 de parties". */
const count = (n: number, one: string, other = `${one}s`) =>
  `${number(n)} ${plural(n, { one, many: `de ${other}`, other })}`;
const word = (n: number) => WORDS[n] ?? number(n);
/** Cards, hours and loops are all feminine. */
const feminine = (n: number) => (n > 1 ? word(n) : n ? 'une' : 'aucune');
const rankName = (rank: number) => at(RANKS, rank - 1);
const theRank = (rank: number) => (rank === 1 ? 'l’' : rank === 12 ? 'la ' : 'le ') + rankName(rank);
const aRank = (rank: number) => `${rank === 12 ? 'Une' : 'Un'} ${rankName(rank)}`;
const name = (card: Card) => `${rankName(rankOf(card))} de ${SUITS[suitOf(card)]}`;
const label = (card: Card) => capital(name(card));
const the = (card: Card) => `${theRank(rankOf(card))} de ${SUITS[suitOf(card)]}`;
const place = (hour: number) => (hour === CENTRE ? 'le centre' : `${hour} heure${hour > 1 ? 's' : ''}`);
const to = (hour: number) => (hour === CENTRE ? 'au centre' : `à ${place(hour)}`);
const of = (hour: number) => (hour === CENTRE ? 'du centre' : `de ${place(hour)}`);
const toPile = (pile: PileName) => (isHour(pile) ? to(pileNumber(pile)) : `en colonne ${pileNumber(pile)}`);
const spoken = (hours: number) => `${feminine(hours)} ${agree(hours, 'heure')}`;
const goesTo = (rank: number) => `${capital(theRank(rank))} va ${to(rank)}`;
const toGondola = (rank: number) => `${capital(theRank(rank))} va en cabine ${rank}`;
const way = (rank: number) => `${capital(theRank(rank))} va ${rank === KING ? 'au milieu' : `à ${spoken(rank)}`}.`;
const finished = (hour: number) => `Le tas ${of(hour)} est complet.`;
const lastKing = (suits: number) => (suits === 1 ? 'roi' : `${at(ORDINALS, suits - 1)} roi`);
const kingsOf = (kings: number, suits: number) => `${count(kings, 'roi')} sur ${suits}`;
const hidden = (cards: number) => count(cards, 'carte cachée', 'cartes cachées');
const chain = (loop: readonly number[]) => [...loop, loop[0]].join('→');

function duration(seconds: number): string {
  if (seconds < 100) return count(Math.ceil(seconds), 'seconde');
  return seconds < 6000 ? count(Math.round(seconds / 60), 'minute') : count(Math.round(seconds / 3600), 'heure');
}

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
      return 'Ce JSON est trop long : la limite est de 64 Mo.';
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
    case 'wrong-cards': {
      const { cards, repeated, missing } = problem;
      const size = cards === 52 ? '' : `Ce paquet a ${count(cards, 'carte')} au lieu de 52. `;
      const faults = repeated.slice(0, MOST_NAMED / 2).map(({ card, times }) => `${card} apparaît ${word(times)} fois`);
      if (missing.length > 0 && missing.length <= MOST_NAMED) faults.push(`il manque ${list(missing)}`);
      return `${size}${faults.length ? `${capital(list(faults))}.` : ''}`.trim();
    }
  }
}

export const messages: Messages = {
  calm: {
    about: 'L’horloge joue seule. Touchez l’écran ou le clavier pour revoir les boutons.',
    showControls: 'Afficher les boutons',
    goOn: 'Continuer',
    leave: 'Quitter',
  },
  cards: { rank: (rank) => capital(rankName(rank)), card: label, hour: place },
  decks: {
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
    missing: 'Il manque',
    soFar: (cards) => `${count(cards, 'carte')} sur 52.`,
    whole: 'Les 52 cartes sont là.',
    several: (decks) => `C’est le premier de ${count(decks, 'paquet')}.`,
    ranksOnly: 'Les couleurs seront inventées. Pour l’Horloge de grand-père, il faut les indiquer.',
    problem: (problem) => ('line' in problem ? `ligne ${problem.line} : ${cause(problem)}` : cause(problem)),
    notice(notice) {
      switch (notice.kind) {
        case 'uva':
          return 'Le # final signale un fichier UVa : il a été lu à partir de la carte du dessous.';
        case 'maybe-uva':
          return 'Quatre lignes de treize, c’est peut-être un fichier UVa. Elles ont été lues à partir de la carte du dessus.';
        case 'maybe-piles':
          return 'Treize lignes de quatre, ce sont peut-être des tas. Elles ont été lues comme un paquet, pas comme des tas.';
        case 'skipped':
          return `La ligne ${notice.line} a été ignorée : ce ne sont pas des cartes.`;
      }
    },
  },
  ferris: {
    ready: 'Sauvez les passagers !',
    aim: 'Trouvez les quatre rois avant qu’une cabine occupée n’explose.',
    ridersAt: (gondolas) =>
      `${agree(gondolas.length, 'Le passager est dans la cabine', 'Les passagers sont dans les cabines')} ${list(gondolas.map(String))}.`,
    start: 'Commencer',
    startAtHub: 'Commencez par la cabine 13, au milieu.',
    resume: 'Reprendre',
    paused: 'En pause',
    pausedDetail: 'Les cartes et le temps sont figés.',
    goesTo: toGondola,
    turned: (card) => `${capital(the(card))} va en cabine ${rankOf(card)}.`,
    notThere: (rank) => `Pas là. ${toGondola(rank)}.`,
    gondola: (gondola, rider, placed) =>
      `Cabine ${gondola}${rider ? ', avec un passager' : ''} : ${count(placed, 'carte')} sur 4`,
    wreck: (gondola) => `Cabine ${gondola} : détruite`,
    bang: (gondola) => `Boum ! La cabine ${gondola} explose.`,
    shortFuse: (gondola) => `Encore une carte et la cabine ${gondola} explose !`,
    timeLeft: (seconds) => `Il reste ${count(seconds, 'seconde')}.`,
    timeUp: 'Temps écoulé !',
    timeUpDetail: 'Les douze cabines explosent. Tout le monde descend en parachute.',
    lostDetail: 'Son passager descend en parachute. Réessayez !',
    won: 'Tous sains et saufs !',
    wonDetail: 'Le quatrième roi est sorti à temps.',
    question: 'Où se cachait le saboteur ? Choisissez une cabine.',
    tell: 'Réponse',
    caught: 'Attrapé en cabine 13 !',
    missed: 'Il était en cabine 13',
    answer: 'C’était la seule cabine sûre, avec vue sur les cartes.',
    setUp: 'Cabines',
    setUpTitle: 'Passagers et chrono',
    riders: 'Cabines occupées',
    odds: (riders, oneIn) =>
      `Avec ${word(riders)} ${agree(riders, 'passager')} et assez de temps, vous gagnez exactement 1 partie sur ${oneIn} (${percent(1 / oneIn, 1)}).`,
    countdown: 'Compte à rebours',
    seconds: (seconds) => (seconds ? `${number(seconds)} s` : 'Aucun'),
    nextDeal: 'Les changements valent dès la prochaine donne.',
    help: {
      send: 'Envoyez chaque carte dans sa cabine : touchez la cabine, faites glisser la carte ou tapez sa touche. L’as vaut 1, le valet 11, la dame 12 et le roi 13.',
      fuse: 'Chaque carte raccourcit la mèche. La quatrième fait exploser la cabine : si elle est occupée, c’est perdu.',
      kings: 'Retournez d’abord les quatre rois, et tout le monde est sauvé.',
      time: 'Le compte à rebours part à la première carte. À zéro, les douze cabines explosent. Appuyez sur « Cabines » pour le régler ou l’enlever.',
      credit:
        'D’après un jeu du chapitre 45 du manga Yu-Gi-Oh! de Kazuki Takahashi. Les images et les textes sont les nôtres.',
    },
  },
  games: {
    clock: {
      name: 'Horloge',
      about: 'Placez chaque carte à son heure avant le quatrième roi.',
      odds: 'Se gagne 1 fois sur 13',
    },
    peek: {
      name: 'Coup d’œil',
      about: 'Voyez les cartes du dessous et déplacez les rois pour réussir.',
      odds: 'Peut toujours se gagner',
    },
    ferris: {
      name: 'Grande roue',
      about: 'Sauvez les passagers avant la fin du chrono.',
      odds: 'Se gagne 1 fois sur 3, en faisant vite',
    },
    watch: {
      name: 'Montre',
      about: 'L’Horloge, avec une seconde chance.',
      odds: 'Se gagne 37 % du temps avec le meilleur choix',
    },
    grandfather: {
      name: 'Horloge de grand-père',
      about: 'Un jeu de réflexion, toutes cartes visibles. L’Horloge porte souvent ce nom, mais c’est un autre jeu.',
      odds: '98 % des donnes sont gagnables',
    },
  },
  grandfather: {
    aim: 'Montez chaque couleur jusqu’à la bonne heure.',
    progress: (home, all) => `${count(home, 'placée')} sur ${all}`,
    moved: (card, size, pile) =>
      `${label(card)}${size > 1 ? ` et ${feminine(size - 1)} de plus` : ''} ${toPile(pile)}.`,
    uncovered: (column, card) => `La colonne ${column} ${card ? `montre ${the(card)}` : 'est vide'}.`,
    needs: (hour, card) => (card ? `À ${place(hour)}, il faut ${the(card)}.` : finished(hour)),
    column: (column, held) =>
      held.length ? `Colonne ${column} : ${held.map(name).join(', sur ')}.` : `La colonne ${column} est vide.`,
    canGo: (card, piles) => `${capital(the(card))} peut aller ${piles.map(toPile).join(' ou ')}.`,
    cannotGo: (card, pile) => `${capital(the(card))} ne peut pas aller ${toPile(pile)}.`,
    cannotMove: (card) => `${capital(the(card))} ne peut pas bouger.`,
    hint: (card, pile) => `Mettez ${the(card)} ${toPile(pile)}.`,
    verdict: {
      winnable: 'On peut encore gagner.',
      unwinnable: 'On ne peut plus gagner.',
      unknown: 'La recherche n’a pas abouti.',
    },
    neverWinnable: 'Cette donne était ingagnable.',
    wentBack: (moves) => `${count(moves, 'coup')} en arrière. On peut encore gagner.`,
    finishing: 'Plus rien à craindre.',
    won: 'L’horloge est à l’heure !',
    wonDetail: (moves) => `Gagné en ${count(moves, 'coup')}.`,
    stuck: 'Plus de coup utile',
    stuckDetail: (left) => `Il reste ${count(left, 'carte')}, et aucune ne peut rejoindre son heure.`,
    run: (card, above, column) => `Colonne ${column} : ${name(card)} et ${feminine(above)} de plus.`,
    lies: (column, above) => `Cette carte est en colonne ${column}, sous ${count(above, 'carte')}.`,
    listen: 'Appuyez sur S pour entendre la table.',
    searching: 'Recherche…',
    stop: 'Arrêter',
    check: 'Vérifier',
    goBack: 'Revenir',
    winnableOnly: 'Seulement des donnes gagnables',
    help: {
      hours:
        'Montez chaque heure dans sa couleur jusqu’à ce qu’elle affiche son nombre. Terminez les douze pour gagner.',
      needs: 'Une étiquette dorée indique la carte attendue. L’as suit le roi. Une carte ne quitte jamais son heure.',
      columns:
        'Posez la dernière carte d’une colonne sur une carte juste supérieure, de toute couleur. Un roi ne va jamais sur un as.',
      empty:
        'Une colonne vide accepte toute carte. Une suite se déplace d’un bloc si elle pouvait le faire carte par carte.',
      input:
        'Touchez une carte puis sa place, ou faites-la glisser. Touchez-la deux fois pour l’envoyer à son heure, mais réfléchissez : une carte plus basse peut en avoir besoin.',
      solver:
        'Les indices mènent toujours à la victoire. S’il est trop tard, « Revenir » retrouve la dernière position gagnable.',
    },
  },
  help: {
    clock: {
      turn: 'Douze tas forment le cadran, avec un autre au centre. Retournez la première carte du centre.',
      slide:
        'Glissez-la, face visible, sous le tas de son heure. Retournez la première carte de ce tas, et ainsi de suite.',
      courts: 'L’as vaut 1, le valet (J) 11 et la dame (Q) 12. Les rois (K) vont au centre.',
      kings:
        'Les trois premiers rois sont sans danger. Le quatrième arrête la partie : c’est gagné s’il sort en tout dernier.',
      input:
        'Touchez la carte ou son heure, faites-la glisser ou appuyez sur Espace. Il n’y a rien à décider, et une donne sur 13 réussit.',
      history:
        'La réussite de l’horloge s’appelle en anglais Clock Patience, Travellers, Hidden Cards, Sundial ou Four of a Kind. Présente dans les livres britanniques depuis le XIXe siècle, elle apprenait les cartes aux enfants qui ne savaient pas encore lire.',
    },
    keysTitle: 'Touches',
    space: 'Espace',
    enter: 'Entrée',
    keys: {
      main: 'Activer le bouton principal',
      hear: 'Réécouter la carte ou, à la fin, redonner',
      move: 'Une fois sur la table, passer d’un tas à l’autre',
      press: 'Choisir ce tas',
      send: 'Envoyer la carte sur son tas',
      column: 'Choisir cette colonne',
      putDown: 'Reposer la carte',
      undo: 'Annuler',
      redo: 'Rétablir',
      pause: 'Jeu automatique ou pause',
      why: 'Après une défaite, voir pourquoi',
      check: 'Vérifier si l’on peut encore gagner',
      back: 'Revenir là où l’on pouvait gagner',
      list: 'Cette liste',
    },
    credits: 'Figures d’Adrian Kennard. Vos parties restent sur cet appareil.',
    licences: 'Licences',
  },
  learn: {
    about: 'Pour un enfant qui ne lit pas encore. Appuyez sur Commencer et laissez-le jouer.',
    start: 'Commencer',
    resume: 'Finir la dernière partie',
    help: 'Montrer le chemin',
    helps: { always: 'Toujours', later: 'Si pause ou erreur', never: 'Sans aide' },
    suits: 'Couleurs',
    comesOut: 'Une partie qui réussit',
    arranged: 'Partie arrangée',
    practice: 'Quelles cartes revoir ?',
    noVoice: 'Cet appareil n’a pas de voix dans cette langue : images et carillons montrent le chemin.',
    stop: 'Arrêter la leçon',
    keepPlaying: 'Continuer',
    hello: 'On joue !',
    begin: 'Touche la carte du milieu.',
    where: 'Où va cette carte ?',
    ask: (rank) => `${aRank(rank)}. Où va-t-${rank === 12 ? 'elle' : 'il'} ?`,
    way,
    tell: (rank) => `${aRank(rank)}. ${way(rank)}`,
    count: 'Comptons ensemble.',
    countOn: 'Comptons à partir de dix.',
    number: word,
    crown: 'Cherche la couronne.',
    time: (hour) => (hour === 12 ? 'Douze heures, midi !' : `Il est ${spoken(hour)} !`),
    wellDone: 'Bravo !',
    finished(hours) {
      if (hours === 0) return 'Le roi est rentré chez lui.';
      return `Tu as fini ${hours === 12 ? 'toute l’horloge' : spoken(hours)} !`;
    },
    again: 'Rejouer',
  },
  odds: {
    title: 'Probabilités',
    steps: {
      try: 'Essayer',
      length: 'Perd-on de peu ?',
      wait: 'Quand vais-je gagner ?',
      why: 'Pourquoi 1 sur 13 ?',
      class: 'Notre classe',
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
      'Après n parties, la bande est p ± 1,96 × √(p(1 − p)/n), avec p = 1/13. Cent fois plus de parties la rendent dix fois plus étroite. La probabilité est estimée par l’intervalle de Wilson à 95 %.',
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
    neverDue:
      'Une victoire n’est jamais due. Même après bien des défaites, la partie suivante reste à 1 chance sur 13.',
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
      loops
        ? `Ici, les flèches forment ${count(loops, 'boucle')} : perdu.`
        : 'Ici, chaque heure mène au centre : gagné.',
    arrowsFormula:
      'On compte par inclusion-exclusion sur les boucles. Les ensembles de boucles passant par deux heures ou plus se compensent, et il ne reste que les heures qui pointent vers elles-mêmes : 1 − 12 × 4/52 = 1/13.',
    classIntro: 'Jouez avec de vraies cartes, additionnez les parties de chacun et saisissez les totaux.',
    check: 'Vérifier',
    fair: 'Le hasard suffit à l’expliquer',
    tooMany: 'C’est étonnamment élevé',
    tooFew: 'C’est étonnamment bas',
    usual: (games, low, high) =>
      `En ${count(games, 'partie')}, un paquet bien mélangé donne en général de ${number(low)} à ${count(high, 'victoire')}.`,
    tail: (wins, orMore, chance) =>
      `La probabilité d’avoir ${count(wins, 'victoire')} ou ${orMore ? 'plus' : 'moins'} est ${chance < 0.001 ? 'inférieure à 0,1 %' : `de ${percent(chance, 1)}`}.`,
    unusual:
      'C’est peut-être le hasard. Sinon, vérifiez le mélange, et que chaque partie s’est arrêtée au quatrième roi.',
    classChart: 'La probabilité de chaque nombre de victoires',
    usualWins: 'Habituel',
    rareWins: 'Inhabituel',
    ourWins: 'Votre résultat',
    classFormula:
      'C’est le test binomial exact. La probabilité de k victoires en n parties est C(n, k) × (1/13)ᵏ × (12/13)ⁿ⁻ᵏ. Un résultat est inhabituel s’il tombe dans les 2,5 % les plus bas ou les plus hauts.',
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
  },
  peek: {
    title: 'Où placer les rois ?',
    aim: 'Échangez rois et cartes du dessous : chaque heure doit mener à un roi.',
    chosen: (king) => `Choisissez une carte du dessous pour ${the(king)}.`,
    chooseKing: 'Choisissez d’abord un roi.',
    king: (king, hour) => `${label(king)}, ${to(hour)}`,
    bottom: (card, hour) => `Carte du dessous ${to(hour)} : ${name(card)}`,
    exchanged: (king, hour, card) => `${label(king)} échangé contre ${the(card)} ${to(hour)}.`,
    score: (exchanges, par) => `${count(exchanges, 'échange')} · par ${par}`,
    start: 'Lancer',
    arrowsTitle: 'Suivez les flèches',
    arrows: 'Chaque heure pointe vers la place de sa carte du dessous.',
    arrowList: (arrows) =>
      `${arrows.map((pile, i) => `${i + 1} vers ${pile === CENTRE ? place(pile) : pile}`).join(', ')}.`,
    loopsTitle: (loops) =>
      loops ? `${capital(feminine(loops))} ${agree(loops, 'boucle')} à briser` : 'Plus aucune boucle',
    loops: (loops) => `Un roi sous une heure brise sa boucle : ${list(loops.map(chain))}.`,
    solved: 'Chaque heure mène à un roi. Lancez l’horloge !',
    bestTitle: 'Un coup idéal',
    best: (king, hour) => `Mettez ${the(king)} sous le tas ${of(hour)}.`,
    lessonTitle: 'Ces heures s’attendent',
    lesson: 'Leurs cartes font une boucle. Touchez un roi, puis une carte qui brille.',
    won: (exchanges, par) => (exchanges === par ? 'Réussi dans le par !' : 'C’est réussi !'),
    wonDetail: (exchanges, par) =>
      exchanges === par
        ? `${count(exchanges, 'échange')} : impossible de faire mieux.`
        : `Vous avez fait ${count(exchanges, 'échange')}. C’est possible en ${par}.`,
    lost: 'Il restait une boucle',
    lostDetail: (cards) => `Il reste ${hidden(cards)}. Annulez et réessayez.`,
    difficulty: 'Difficulté (par)',
    help: {
      look: 'Vous voyez les 13 cartes du dessous et les quatre rois. Seules les cartes du dessous décident si l’Horloge réussit.',
      loop: 'Chaque heure pointe vers la place de sa carte du dessous. Les heures qui forment une boucle ne finiront jamais.',
      exchange:
        'Touchez ou faites glisser un roi pour l’échanger contre une carte du dessous. Cette heure pointe alors vers le centre.',
      start:
        'Quand il n’y a plus de boucle, lancez l’horloge. Le par est le minimum d’échanges nécessaires : un par boucle.',
      par: 'Pour choisir un par de 1 à 6, touchez le nom de la donne.',
    },
  },
  play: {
    deal: (deal) => `Donne ${deal}`,
    ownDeck: 'Votre paquet',
    ready: 'L’horloge est prête',
    aim: (suits) => `Finissez chaque heure avant le ${lastKing(suits)}.`,
    goesTo,
    turned: (card) => `${capital(the(card))} va ${to(rankOf(card))}.`,
    wrongHour: (rank) => `Pas là. ${goesTo(rank)}.`,
    notThere: 'Pas là. Suivez la lueur.',
    lastKingToCome: 'Encore un roi et c’est fini.',
    startInCentre: 'Commencez par le tas du centre.',
    progress: (turned, all) => `${count(turned, 'carte')} sur ${all}`,
    kings: kingsOf,
    standing: (turned, all, kings, suits) =>
      `${count(turned, 'carte retournée', 'cartes retournées')} sur ${all}, et ${kingsOf(kings, suits)} au centre.`,
    kingTurned: (kings, suits) =>
      `Le ${at(ORDINALS, kings - 1)} roi.${kings === suits - 1 ? ' Il n’en reste qu’un.' : ''}`,
    hourFinished: finished,
    pile: (hour, placed, faceDown) =>
      `${hour === CENTRE ? 'Centre' : place(hour)} : ${feminine(placed)} ${agree(placed, 'placée')}, ${feminine(faceDown)} ${agree(faceDown, 'cachée')}`,
    pileShowing: (pile, faceUp, inPlay) =>
      pile + (faceUp.length ? `, on voit ${list(faceUp.map(the))}` : '') + (inPlay ? `, ${name(inPlay)} en jeu` : ''),
    headed: (title, detail) => `${title}${/[.!?]$/.test(title) ? '' : '.'} ${detail}`,
    putDown: 'Carte reposée.',
    undone: 'Coup annulé.',
    won: 'L’horloge sonne !',
    wonDetail: (all) => `Gagné : les ${all} cartes sont à leur place. Cela arrive une fois sur 13.`,
    lost: ({ waiting, suits }) =>
      waiting === 1 ? 'À une carte près !' : waiting <= suits + 1 ? 'Presque !' : 'L’horloge s’arrête',
    lostDetail: ({ waiting, suits, finished }) =>
      `Au ${lastKing(suits)}, il restait ${hidden(waiting)}. ${finished.length ? `${count(finished.length, 'heure finie', 'heures finies')} sur 12.` : 'Aucune heure finie.'}`,
    why: (loops) => (loops === 1 ? 'La faute à une boucle' : `La faute à ${loops} boucles`),
    whyDetail: (loops) =>
      loops.flat().length === 1
        ? `La carte sous ${place(at(loops.flat(), 0))} est déjà à sa place. Elle seule pouvait se faire retourner.`
        : `Ces cartes du dessous s’attendent sans mener à un roi : ${loops.map(chain).join(', ')}.`,
  },
  problems: {
    deal(problem) {
      switch (problem.kind) {
        case 'unknown-deal':
          return `« ${problem.name} » n’est pas une donne. Essayez un nombre comme 482113907, ou pysol:7, ou daily.`;
        case 'deal-out-of-range':
          return `La donne « ${problem.name} » n’existe pas : ces donnes vont de ${problem.first} à ${problem.last}.`;
        case 'no-such-date':
          return `« ${problem.name} » n’est pas une date valide. Écrivez-la comme daily:2027-01-31.`;
        case 'undated-daily':
          return 'Ici, la donne du jour a besoin de sa date, comme dans daily:2027-01-31.';
        case 'broken-deck-name':
          return `« ${problem.name} » ne forme pas un paquet entier. Une partie a peut-être été coupée ou modifiée.`;
        case 'no-next-deal':
          return `Aucune donne ne suit « ${problem.name} ».`;
      }
    },
    game(problem) {
      switch (problem.kind) {
        case 'illegal-move':
          return `« ${problem.move} » n’est pas un coup permis ici.`;
        case 'unknown-game':
          return `Aucun jeu ne s’appelle « ${problem.name} ». Les jeux sont ${list(problem.games)}.`;
        case 'bad-riders':
          return `« ${problem.riders} » ne convient pas pour les passagers. Indiquez une ou plusieurs cabines de 1 à 12, sans doublon, comme 1,3.`;
        case 'bad-seconds':
          return `« ${problem.seconds} » ne convient pas pour le compte à rebours. Choisissez 60, 90 ou 180 secondes, ou 0 pour l’enlever.`;
        case 'short-deck':
          return `Ce jeu demande les 52 cartes, et le paquet en a ${problem.cards}.`;
      }
    },
  },
  saves: {
    problem(problem) {
      switch (problem.kind) {
        case 'not-a-save':
          return 'Ce n’est pas une partie enregistrée.';
        case 'newer':
          return NEWER;
        case 'damaged':
          return `La partie enregistrée est endommagée : « ${problem.field} » est absent ou incorrect.`;
        case 'illegal-saved-move':
          return `La partie enregistrée est endommagée : le coup ${problem.place}, « ${problem.move} », n’est pas permis.`;
      }
    },
    backupProblem(problem) {
      switch (problem.kind) {
        case 'not-a-backup':
          return 'Ce n’est pas une sauvegarde de Clock Solitaire. Choisissez le fichier .json que vous avez exporté.';
        case 'cut-short':
          return 'Cette sauvegarde est tronquée ou endommagée. Rien n’a été importé.';
        case 'too-large':
          return 'Ce fichier dépasse 64 Mo : ce n’est pas une de nos sauvegardes.';
        case 'newer':
          return NEWER;
        case 'damaged-backup':
          return `Dans cette sauvegarde, « ${problem.field} » est absent ou incorrect. Rien n’a été importé.`;
        case 'damaged-game':
          return `La partie ${number(problem.place)} de cette sauvegarde est endommagée. Rien n’a été importé.`;
      }
    },
    trouble: (kind) =>
      kind === 'unsaved'
        ? 'Ce navigateur ne peut pas enregistrer vos parties pour l’instant. Vous pouvez quand même jouer.'
        : 'Une partie enregistrée était illisible et a été mise de côté. Les autres sont intactes.',
  },
  settings: {
    title: 'Réglages',
    theme: 'Tapis',
    themes: { system: 'Automatique', light: 'Clair', dark: 'Sombre', contrast: 'Contrasté' },
    back: 'Dos des cartes',
    backs: { navy: 'Marine', claret: 'Bordeaux', plum: 'Prune', teal: 'Canard' },
    layout: 'Disposition',
    layouts: { dial: 'Cadran', rows: 'Voyageurs (rangées)' },
    sound: 'Son',
    fourColours: 'Jeu à quatre couleurs',
    largeIndices: 'Gros index',
    lessMotion: 'Réduire les animations',
    letterKeys: 'Raccourcis lettres et chiffres',
    language: 'Langue',
  },
  sharing: {
    share: 'Partager',
    title: 'Partager la donne',
    message: 'Message et lien',
    code: 'Code QR du lien',
    copy: 'Copier',
    copied: 'Copié.',
    copyByHand: 'Le message est sélectionné, prêt à être copié.',
    localOnly: 'Ce lien ne s’ouvre que sur cet ordinateur.',
    tellEnding: 'Dévoiler la fin',
    invitation: 'Allez-vous la réussir ?',
    playedIn: (time) => `Je l’ai jouée en ${time}. Allez-vous la réussir ?`,
    scored: (exchanges, par) => `Je l’ai résolue en ${count(exchanges, 'échange')}. Le par est de ${par}.`,
    wonIn: (time) => `J’ai gagné en ${time} !`,
    lostWith: (cards) => `J’ai perdu à ${count(cards, 'carte')} près.`,
    updateReady: 'Une nouvelle version est prête.',
    update: 'Mettre à jour',
  },
  shell: {
    pageTitle: (screen) => `${screen} · Clock Solitaire`,
    games: 'Jeux',
    playGame: (game) => `Jouer : ${game}`,
    learn: 'Apprendre',
    calm: 'Détente',
    odds: 'Probabilités',
    statistics: 'Statistiques',
    howToPlay: 'Règles du jeu',
    mute: 'Couper le son',
    menu: 'Menu',
    close: 'Fermer',
    table: 'Table',
    readTable: 'Lire la table',
    faceDown: 'Une carte face cachée',
    turnCard: 'Retourner',
    placeCard: 'Placer',
    dealAgain: 'Redistribuer',
    undo: 'Annuler',
    redo: 'Rétablir',
    auto: 'Auto',
    pause: 'Pause',
    replay: 'Rejouer',
    why: 'Raison',
    hint: 'Indice',
    playHint: 'Déplacer',
    paused: 'En pause.',
    speed: 'Vitesse du jeu auto',
    speeds: ['Très lente', 'Lente', 'Normale', 'Rapide', 'Éclair'],
    newDeal: 'Nouvelle donne',
    replayDeal: 'Rejouer cette donne',
    daily: 'Donne du jour',
    ownDeck: 'Utiliser mon paquet',
    goToDeal: 'Aller à une donne',
    go: 'OK',
    badLink: 'Ce lien ne fonctionne pas',
    noSuchScreen: (screen) => `Aucun jeu ni écran ne s’appelle « ${screen} ».`,
    loadFailed: 'Chargement impossible. Vérifiez votre connexion.',
    tryAgain: 'Réessayer',
  },
  statistics: {
    unavailable: 'Ce navigateur refuse d’ouvrir vos parties enregistrées.',
    empty: 'Pas encore de partie ici.',
    play: 'Jouer',
    played: 'Jouées',
    won: 'Gagnées',
    unfinished: 'Inachevées',
    streak: 'Série en cours',
    bestStreak: 'Meilleure série',
    nearestMiss: 'Plus courte défaite',
    atPar: 'Dans le par',
    cards: (amount) => count(amount, 'carte'),
    deals: 'Type de donne',
    origin: (origin) => ORIGINS[origin],
    luck: 'Votre chance',
    luckCounts: 'Seule la première partie d’une donne au hasard compte pour la chance.',
    luckTotal: (won, played, expected) =>
      `Vous avez gagné ${count(won, 'partie')} sur ${number(played)}. Un paquet bien mélangé en donne ${number(expected, 1)} en moyenne.`,
    firstWin: (games) => `Votre première victoire date de la partie ${number(games)}.`,
    noWin: (games) => `Pas encore de victoire, après ${count(games, 'partie')}.`,
    drought: (games) =>
      games
        ? `Vous avez joué ${count(games, 'partie')} depuis votre dernière victoire.`
        : 'Vous avez gagné votre dernière partie.',
    usualWait: 'La plupart des joueurs attendent autant.',
    rareWait: (players) => `Un joueur sur ${number(players)} attend aussi longtemps.`,
    rarestWait: 'Moins d’un joueur sur un million attend aussi longtemps.',
    nextDeal: (games) => `Peu importe le passé, la prochaine donne se gagne 1 fois sur ${games}.`,
    yourRate: 'Votre taux de victoire',
    fairBand: '95 % des joueurs',
    average: 'Moyenne attendue',
    gamesPlayed: 'Parties jouées',
    chart: (rate, low, high) =>
      `Votre taux de victoire est de ${percent(rate, 1)}. Après autant de parties, 95 % des joueurs sont entre ${percent(low, 1)} et ${percent(high, 1)}.`,
    percent: (share) => percent(share),
    number: (amount) => number(amount),
    ranks: 'Placées du premier coup',
    practise: (ranks) =>
      ranks.length ? `À revoir : ${list(ranks).toLowerCase()}.` : 'Toutes les cartes déjà vues sont bien connues.',
    verdicts: { known: 'Acquis', practise: 'À revoir', unmet: 'Pas vu' },
    firstTries: (firstTry, placed) => `${number(firstTry)} sur ${number(placed)}`,
    history: 'Historique',
    newer: 'Récentes',
    older: 'Anciennes',
    page: (pages) => `Page, de 1 à ${number(pages)}`,
    lostWith: (left) => count(left, 'carte restante', 'cartes restantes'),
    score: (exchanges, par) => `Gagnée en ${count(exchanges, 'échange')}, par ${par}`,
    helped: 'Avec aide',
    move: 'Coup',
    position: (move, moves) => `Coup ${move} sur ${moves}`,
    toHour: (card, hour) => `${label(card)} ${to(hour)}.`,
    toColumn: (card, column) => `${label(card)} en colonne ${column}.`,
    previous: 'Coup précédent',
    next: 'Coup suivant',
    playDeal: 'Ouvrir cette donne',
    unreadable: 'Cette partie est illisible.',
    backup: 'Sauvegarde',
    backupAbout:
      'Vos parties ne sont gardées que dans ce navigateur. Une sauvegarde les protège, ou les emporte sur un autre appareil.',
    exportBackup: 'Exporter une sauvegarde',
    exportCsv: 'Exporter l’historique en CSV',
    importBackup: 'Importer une sauvegarde',
    working: 'Vérification des parties…',
    exported: (files) => `${count(files, 'fichier exporté', 'fichiers exportés')}.`,
    imported: (games) =>
      games ? `${count(games, 'partie ajoutée', 'parties ajoutées')}.` : 'Vous avez déjà toutes ces parties.',
    failed: 'Cela n’a pas marché : le stockage est peut-être plein ou bloqué.',
    erase: 'Tout effacer',
    eraseWarning: 'Toutes les parties, les leçons et les réglages de ce navigateur seront effacés. C’est définitif.',
    keep: 'Garder mes parties',
    erased: 'Tout a été effacé.',
  },
  watch: {
    title: 'Seconde chance',
    choose: 'Le quatrième roi sort trop tôt. Échangez-le contre une carte cachée.',
    card: (hour, depth, inPile) =>
      `${depth ? `${capital(at(ORDINALS, depth))} carte en partant` : 'Carte'} du dessous, sur ${inPile}, ${to(hour)}`,
    take: 'Prendre',
    pick: 'Choisir',
    best: (hour, wins, all) =>
      `Prenez la carte du dessous ${to(hour)}. Elle gagne ${wins} fois sur ${all} (${percent(wins / all)}).`,
    wonDetail: (exchanged) => (exchanged ? 'Gagné : la seconde chance a payé.' : 'Gagné, et sans seconde chance.'),
    lostDetail: (cards) => `Le roi est revenu, et il restait ${hidden(cards)}.`,
    help: {
      clock:
        'Jouez comme à l’Horloge : glissez chaque carte sous le tas de son heure, puis retournez la première carte de ce tas.',
      exchange:
        'Si le quatrième roi sort trop tôt, échangez-le contre n’importe quelle carte cachée et continuez avec elle. Une barre dorée montre la place de chaque carte dans son tas.',
      end: 'La partie s’arrête quand le roi ressort. C’est gagné s’il sort en dernier. Cherchez où il resterait caché le plus longtemps.',
    },
  },
};
