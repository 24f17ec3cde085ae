// What every other screen and dialog says. It is downloaded with the first of them that is opened.

import { KING, rankOf } from '../../cards/card.ts';
import { causesOf, type DeckProblem } from '../../cards/deck-problem.ts';
import type { Method } from '../../cards/hand-shuffle.ts';
import type { Advice } from '../../features/learn/report.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import { agree, count, feminine, label, list, number, percent, place, rankName, theRank, to, word } from './grammar.ts';

export const help: Messages['help'] = {
  clock: {
    turn: 'Douze tas forment le cadran, avec un autre au centre. Retournez la première carte du centre.',
    slide:
      'Glissez-la, face visible, sous le tas de son heure. Retournez la première carte de ce tas, et ainsi de suite.',
    courts: 'L’as vaut 1, le valet (J) 11 et la dame (Q) 12. Les rois (K) vont au centre.',
    kings:
      'Les trois premiers rois sont sans danger. Le quatrième arrête la partie : c’est gagné s’il sort en tout dernier.',
    input:
      'Touchez la carte ou son heure, faites-la glisser ou appuyez sur Espace. Il n’y a rien à décider, et une donne sur 13 réussit.',
  },
  real: {
    title: 'Jouer avec de vraies cartes',
    previous: 'Précédent',
    next: 'Suivant',
    again: 'Recommencer',
    stepOf: (step, steps) => `${step} sur ${steps}`,
    steps: {
      shuffle: {
        title: 'Mélangez bien',
        words:
          'Prenez un jeu de 52 cartes, sans jokers. Étalez-les face cachée et brassez-les une bonne minute, ou faites au moins sept mélanges américains.',
      },
      firstRound: {
        title: 'Distribuez un tour de cadran',
        words:
          'Imaginez une horloge sur la table. Posez une carte face cachée à chaque heure, de 1 à 12. Puis posez-en une au centre.',
      },
      otherRounds: {
        title: 'Faites trois autres tours',
        words: 'Continuez ainsi jusqu’à épuiser le paquet. Vous avez 13 tas de quatre cartes, toutes face cachée.',
      },
      firstCard: {
        title: 'Retournez la première carte du centre',
        words:
          'Sa valeur donne son heure : ce trois va à 3 heures. L’as vaut 1, le valet 11 et la dame 12. La couleur ne compte pas.',
      },
      slide: {
        title: 'Glissez la carte sous son heure',
        words:
          'Le trois va sous le tas de 3 heures, face visible, et dépasse un peu. Retournez la première carte de ce tas, et ainsi de suite. Ce valet va à 11 heures.',
      },
      king: {
        title: 'Un roi va au centre',
        words:
          'Glissez-le sous le tas du centre, dont vous retournez la première carte. Les trois premiers rois sont sans danger. Seul le quatrième arrête la partie.',
      },
      lost: {
        title: 'Le quatrième roi sort trop tôt : perdu',
        words:
          'S’il reste une carte face cachée, la partie est perdue. Votre score est le nombre d’heures sonnées : celles dont les quatre cartes sont visibles.',
      },
      won: {
        title: 'Le quatrième roi sort en dernier : gagné',
        words:
          'Chaque carte est visible à son heure, et l’horloge sonne douze coups. Le paquet est maintenant trié : mélangez bien avant de rejouer.',
      },
    },
  },
  guide: 'Règles complètes, à lire ou à imprimer',
  keysTitle: 'Touches',
  space: 'Espace',
  enter: 'Entrée',
  keys: {
    hear: 'Réécouter la carte ou, à la fin, redonner',
    move: 'Une fois sur la table, passer d’un tas à l’autre',
    press: 'Choisir ce tas',
    button: 'Appuyer sur le bouton sélectionné',
    reach: 'Aller aux tas, où Espace et Entrée choisissent un tas',
    list: 'Cette liste',
  },
  credits: 'Figures d’Adrian Kennard. Vos parties restent sur cet appareil.',
  licences: 'Licences',
};

export const coaching: Messages['coaching'] = {
  help: {
    wait: 'Une heure attend les heures de ses cartes, et devient dorée quand elles le sont toutes. Dorez les douze.',
    crown:
      'Touchez une heure pour la couronner : elle est aussitôt dorée, et l’or se répand. Touchez-la encore pour reprendre le roi.',
    loop: 'Des heures qui s’attendent forment une boucle, et il faut un roi à chaque boucle. Vous en avez juste assez : cherchez où elles se croisent.',
    trace:
      'Choisissez « Tracer », appuyez sur une heure et suivez ses cartes, ou glissez d’heure en heure. Un chemin qui se referme est gardé comme boucle, et sa marque figure à chacune de ses heures.',
    tools: '« Rayer » écarte une heure qui n’a pas besoin de roi. Un clic droit ou un appui long en fait autant.',
    flawless:
      'Une solution est sans faute s’il n’y a ni indice ni roi repris. Tracer et rayer ne coûtent rien, et le temps n’est pas limité.',
    why: 'Une couronne est un roi tout en dessous du tas. Quand tout est doré, l’Horloge réussit quel que soit l’ordre des cartes montrées.',
  },
};

export const guide: Messages['guide'] = {
  title: (game) => `${game} : les règles du jeu`,
  otherGames: 'Règles des autres jeux',
  languages: 'Langues',
  clock: {
    title: 'La réussite de l’Horloge : les règles (Clock Patience)',
    lead: 'L’Horloge est un jeu de cartes en solitaire, disposé comme un cadran. Placez chaque carte à son heure avant la sortie du quatrième roi. Il n’y a rien à décider, et une partie sur 13 est gagnée.',
    need: 'Ce qu’il vous faut',
    needs: 'Un jeu de cartes ordinaire, et un espace libre d’environ 60 cm de large.',
    deal: 'Mélanger et distribuer',
    play: 'Jouer',
    samePile: 'Si une carte appartient au tas dont elle vient, glissez-la dessous et retournez la suivante.',
    end: 'La fin de la partie',
    onlyFourth:
      'Certaines règles disent que tout roi arrête la partie. C’est une erreur : seul le quatrième l’arrête. Une carte face cachée ne compte pas, même à son heure. On ne redistribue pas.',
    odds: 'Les chances',
    oddsAre:
      'On gagne exactement 1 partie sur 13, soit environ 7,7 %. Une personne sur deux gagne au cours de ses neuf premières parties.',
    oddsWhy:
      'La carte retournée peut être, à chances égales, n’importe quelle carte pas encore vue. Jouer revient donc à retourner un paquet mélangé jusqu’au quatrième roi. Vous gagnez si sa dernière carte est un roi, et 4 des 52 cartes sont des rois.',
    tidy: 'Pour une table bien rangée',
    tips: [
      'Repérez 12, 3, 6 et 9 avant de distribuer : le cercle sera régulier.',
      'Laissez dépasser les cartes visibles vers l’extérieur, pour reconnaître chaque tas.',
      'Imprimez cette page pour avoir treize repères à découper.',
    ],
    child: 'Jouer avec un enfant',
    withChild:
      'Il n’y a rien à lire, et aucun mauvais coup. Laissez l’enfant compter les symboles et trouver chaque heure. À la fin, comptez ensemble les heures sonnées. Pour une partie plus courte, ne distribuez qu’une ou deux couleurs : le dernier roi l’arrête, et les chances sont les mêmes.',
    childOnScreen: 'Apprendre : des leçons à l’écran pour les enfants',
    peek: 'Une règle maison : le coup d’œil',
    peeking:
      'Les cartes du dessous décident de la partie. Regardez-les avant de commencer, et cherchez les rois. Chacune désigne un tas. Suivez-les d’heure en heure : si chaque heure mène à un roi, vous gagnerez. Si certaines tournent en boucle, échangez des rois contre des cartes du dessous jusqu’à ce qu’il n’y ait plus de boucle. Toute donne se gagne ainsi.',
    history: 'Noms et histoire',
    historyIs:
      'La réussite de l’horloge s’appelle en anglais Clock Patience, et parfois Travellers, Hidden Cards, Sundial ou Four of a Kind. Présente dans les livres britanniques depuis le XIXe siècle, elle apprenait les cartes aux enfants qui ne savaient pas encore lire. Travellers se dispose traditionnellement en rangées.',
    grandfather: 'Est-ce l’Horloge de grand-père ?',
    grandfatherDiffers:
      'Non, même si l’Horloge porte souvent ce nom. L’Horloge de grand-père est un jeu de réflexion, toutes cartes visibles. Douze cartes forment le cadran, et l’on monte dessus par couleur à partir de huit colonnes. Environ 98 % de ses donnes sont gagnables.',
    markers: 'Repères des heures à découper',
    markersHow: 'Disposez-les en cadran, la couronne au centre, et distribuez à côté.',
  },
};

export const shelf: Messages['shelf'] = {
  clock: {
    about: 'Placez chaque carte à son heure avant le quatrième roi.',
    odds: 'Se gagne 1 fois sur 13',
  },
  kingmaker: {
    about: 'Un casse-tête : couronnez les bonnes heures pour dorer les douze.',
    odds: '60 niveaux, et une nouvelle énigme chaque jour',
  },
  peek: {
    about: 'Voyez les cartes du dessous et déplacez les rois pour réussir.',
    odds: 'Peut toujours se gagner',
  },
  ferris: {
    about: 'Sauvez les passagers avant la fin du chrono.',
    odds: 'Se gagne 1 fois sur 3, en faisant vite',
  },
  watch: {
    about: 'L’Horloge, avec une seconde chance.',
    odds: 'Se gagne 37 % du temps avec le meilleur choix',
  },
  grandfather: {
    about: 'Un jeu de réflexion, toutes cartes visibles. L’Horloge porte souvent ce nom, mais c’est un autre jeu.',
    odds: '98 % des donnes sont gagnables',
  },
  learn: 'Pour les enfants, sans rien à lire',
  calm: 'Une pendule de chevet qui joue seule',
  todayWaiting: 'L’Horloge et l’énigme du jour',
  todayDone: 'Fait pour aujourd’hui',

  levels: (solved, levels) => `${count(solved, 'niveau', 'niveaux')} sur ${levels}`,
  wonOf: (won, played) => `${count(won, 'gagnée')} sur ${number(played)}`,
  stickers: (won, all) => `${count(won, 'autocollant')} sur ${all}`,

  menu: {
    inProgress: 'En cours',
    moreToPlay: 'Pour jouer encore',
    levels: 'Niveaux du Faiseur de rois',
    rules: 'Règles',
    numbers: 'Résultats et probabilités',
    app: 'Cette appli',
    moves: (moves) => count(moves, 'coup'),
    showAll: (games) => `Voir les ${number(games)}`,
  },
};

export const settings: Messages['settings'] = {
  title: 'Réglages',
  theme: 'Tapis',
  themes: { system: 'Automatique', light: 'Clair', dark: 'Sombre', contrast: 'Contrasté' },
  back: 'Dos des cartes',
  backs: { navy: 'Marine', claret: 'Bordeaux', plum: 'Prune', teal: 'Canard' },
  layout: 'Disposition',
  layouts: { dial: 'Cadran', rows: 'Voyageurs (rangées)' },
  sound: 'Son',
  chance: 'Afficher la chance de gagner',
  fourColours: 'Jeu à quatre couleurs',
  largeIndices: 'Gros index',
  lessMotion: 'Réduire les animations',
  letterKeys: 'Raccourcis lettres et chiffres',
  language: 'Langue',
};

export const sharing: Messages['sharing'] = {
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
  scored: (exchanges, par) => `Je l’ai résolue en ${count(exchanges, 'échange')}. Le par est de ${par}.`,
};

const NEWER = 'Cet enregistrement vient d’une version plus récente de Clock Solitaire. Mettez à jour, puis réessayez.';

export const saves: Messages['saves'] = {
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
};

export const today: Messages['today'] = {
  sameForAll: 'Les mêmes cartes pour tous',
  grade: (grade, grades) => `Une énigme de force ${grade} sur ${grades}`,
  carryOn: 'Continuer',
  underWay: 'En cours',
  played: 'Jouée',
  run: (days) => (days === 1 ? 'Un jour de jeu' : `${count(days, 'jour')} de suite`),
  longestRun: (days) => `Meilleure série : ${count(days, 'jour')}`,
  newEachDay: 'Chaque jour, une horloge et une énigme.',
  share: 'Partager la journée',
  earlier: 'Mois précédent',
  later: 'Mois suivant',

  album: (found, faces) => `Album : ${found} sur ${faces}`,
  albumAbout:
    'L’Horloge a treize fins, toutes aussi probables, et chacune a son cadran. On le gagne à la première partie d’une donne au hasard ou du jour.',
  filled: (games) => `Vous avez rempli l’album en ${count(games, 'partie')}. Il en faut 41 en moyenne.`,
  notFound: 'Pas encore trouvé',
  faces: 'Lune,Soleil,Réveil,Gare,Gousset,Fleur,Gouvernail,Pendule,Théière,Beffroi,Hibou,Étoile,Coucou'.split(','),
  newFace: (name) => `Nouveau : ${name}`,
  firstFace: (name) => `Premier : ${name}`,
  firstFaceAbout: 'Chaque fin a son cadran. Il y en a 13 dans l’album.',
  noFace: {
    replay: 'Pas de cadran en rejouant',
    chosen: 'Donne choisie : rien',
    early: 'Pas de cadran avant son jour',
  },
  noWinYet: (game) => `Partie ${number(game)}, sans victoire.`,
  wonByNow(share) {
    if (Math.abs(share - 0.5) < 0.02) return 'La moitié des joueurs a déjà gagné.';
    return `${share > 0.99 ? 'Presque tous les' : `${percent(share)} des`} joueurs ont déjà gagné.`;
  },
  sinceWin: (games) => `${count(games, 'partie')} sans victoire.`,
  wonSoFar: (won, played) => `${count(won, 'victoire')} en ${count(played, 'partie')}.`,
  yourLuck: 'Voir la courbe',
  chooseFace: 'Un appui sur un cadran le met sur l’horloge, un second l’enlève.',
  onClock: 'Sur l’horloge',
  toPuzzle: 'L’énigme du jour',
};

const ORIGINS = {
  random: 'Donne au hasard',
  daily: 'Donne du jour',
  chosen: 'Donne choisie',
  replay: 'Donne rejouée',
  arranged: 'Donne arrangée',
};

export const statistics: Messages['statistics'] = {
  unavailable: 'Ce navigateur refuse d’ouvrir vos parties enregistrées.',
  empty: 'Pas encore de partie ici.',
  play: 'Jouer',
  played: 'Jouées',
  won: 'Gagnées',
  unfinished: 'Inachevées',
  sinceWin: 'Parties depuis la dernière victoire',
  faces: 'Cadrans dans l’album',
  streak: 'Série en cours',
  bestStreak: 'Meilleure série',
  nearestMiss: 'Plus courte défaite',
  solved: 'Résolu',
  flawless: 'Sans faute',
  atPar: 'Dans le par',
  leftOut: {
    played: 'Chaque donne compte une fois, par sa première fin. Les parties rejouées ou en cours ne comptent pas.',
    faces: 'Les cadrans viennent des donnes au hasard et des donnes du jour.',
    atPar: '« Dans le par » ne compte pas les victoires avec aide.',
    solved: 'Chaque énigme compte une fois, par son meilleur résultat, même rejouée.',
  },
  cards: (amount) => count(amount, 'carte'),
  deals: 'Type de donne',
  origin: (origin) => ORIGINS[origin],
  luck: 'Votre chance',
  luckCounts: 'Seule la première partie d’une donne au hasard compte pour la chance.',
  luckTotal: (won, played, expected) =>
    `Vous avez gagné ${count(won, 'donne')} au hasard sur ${number(played)}. Un paquet bien mélangé en donne ${number(expected, 1)} en moyenne.`,
  firstWin: (games) => `La première gagnée était la numéro ${number(games)}.`,
  noWin: (games) => `Pas encore de victoire sur ${count(games, 'donne')} au hasard.`,
  drought: (games) =>
    games
      ? `${count(games, 'donne')} au hasard depuis la dernière gagnée.`
      : 'Vous avez gagné votre dernière donne au hasard.',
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
  number: (amount) => number(amount),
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
  resumeGame: 'Reprendre cette partie',
  unreadable: 'Cette partie est illisible.',
  backup: 'Sauvegarde',
  backupAbout:
    'Vos parties, classes et enfants ne sont gardés que dans ce navigateur. Une sauvegarde les protège. Importée sur un autre appareil, elle s’ajoute à ce qui s’y trouve.',
  exportBackup: 'Exporter une sauvegarde',
  exportCsv: 'Exporter l’historique en CSV',
  importBackup: 'Importer une sauvegarde',
  working: 'Vérification des parties…',
  exported: (files) => `${count(files, 'fichier exporté', 'fichiers exportés')}.`,
  exportedPartly:
    'Il ne contient que ce qui a été fait depuis l’ouverture de cette page, car le navigateur refuse d’ouvrir ce qui est enregistré.',
  imported: {
    added: (games) => `Parties ajoutées : ${number(games)}.`,
    advanced: (games) => `Avancées : ${number(games)}.`,
    kept: (games) => `Inchangées : ${number(games)}.`,
  },
  importedDocuments: (amount) => `Classes et enfants mis à jour : ${number(amount)}.`,
  otherSettings: 'La sauvegarde a d’autres réglages.',
  takeSettings: 'Utiliser ses réglages',
  settingsTaken: 'Les réglages sont ceux de la sauvegarde.',
  timedOut: 'Temps écoulé',
  blewUp: (gondola) => `La cabine ${gondola} a sauté`,
  failed: 'Cela n’a pas marché : le stockage est peut-être plein ou bloqué.',
  erase: 'Tout effacer',
  eraseWarning:
    'Tout sera effacé dans ce navigateur : les parties et leurs résultats, l’album, les jours et les niveaux, les classes et leurs relevés, les enfants avec leurs leçons et leurs autocollants, un jeu de cartes en cours de saisie et les réglages. C’est définitif.',
  keep: 'Tout garder',
  erased: 'Tout a été effacé.',
};

export const calm: Messages['calm'] = {
  about: 'L’horloge joue seule. Touchez l’écran ou le clavier pour revoir les boutons.',
  showControls: 'Afficher les boutons',
  goOn: 'Continuer',
  leave: 'Quitter',
  timer: 'Minuterie',
  minutes: (minutes) => (minutes ? `${minutes} min` : 'Non'),
  darkIn: (minutes) => `S’éteint dans ${minutes} min`,
  keepLit: 'Touchez pour garder l’écran allumé',
  offer: 'Touchez pour la minuterie',
  goodNight: 'Bonne nuit.',
};

const MOST_NAMED = 6;
function cause(problem: DeckProblem): string {
  switch (problem.kind) {
    case 'no-deck':
      return 'Il n’y a pas de paquet ici.';
    case 'not-text':
      return 'Ce n’est pas un fichier texte, ou c’est de l’UTF-16 sans indicateur d’ordre des octets. Enregistrez-le en texte brut ou en CSV, en UTF-8.';
    case 'long-paste':
      return 'C’est trop long : la limite est de 1 Mo.';
    case 'long-line':
      return 'Cette ligne est trop longue : la limite est de 1 Mo.';
    case 'long-json':
      return 'Ce JSON est trop gros : la limite est de 64 Mo, et moins pour des millions de petits éléments. Écrivez un paquet par ligne.';
    case 'deep-json':
      return 'Ce JSON est trop imbriqué : la limite est de 64 niveaux.';
    case 'bad-json':
      return 'Ce JSON est invalide ou tronqué.';
    case 'no-cards-in-json':
      return 'Ce JSON n’a ni « deck » ni « cards ».';
    case 'open-quote':
      return 'Un guillemet ouvre ici une cellule et n’est pas fermé là où elle se termine. Fermez-le ou retirez-le.';
    case 'unsorted':
      return `« ${problem.heading} » numérote les lignes, mais « ${problem.word} » n’est pas le numéro suivant. Triez les lignes selon ce champ, ou retirez-le.`;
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
  tap: (place) => `Carte ${place} à choisir`,
  place: (place, card) => `Carte ${place} : ${card}`,
  gap: 'vide',
  earlierPlace: 'Carte précédente',
  laterPlace: 'Carte suivante',
  remove: 'Retirer',
  insert: 'Insérer avant',
  putIn: (place, card) => `Mettre ${card} en ${place}`,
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

const aRank = (rank: number) => `${rank === 12 ? 'Une' : 'Un'} ${rankName(rank)}`;
const spoken = (hours: number) => `${feminine(hours)} ${agree(hours, 'heure')}`;
const way = (rank: number) => `${capital(theRank(rank))} va ${rank === KING ? 'au milieu' : `à ${spoken(rank)}`}.`;

function advice(next: Advice): string {
  switch (next.kind) {
    case 'begin':
      return 'Lancez une leçon, ou sortez de vraies cartes de l’as au quatre et comptez ensemble leurs symboles.';
    case 'follows':
      return `Pour l’instant, votre enfant suit la lumière : montrez-lui de vraies cartes entre l’as et ${theRank(next.hours)}, et demandez où va chacune sur une horloge.`;
    case 'guesses':
      return `Votre enfant semble répondre au hasard : comptez ensemble les symboles de vraies cartes, entre l’as et ${theRank(Math.min(10, next.hours))}.`;
    case 'mixes':
      return `Votre enfant confond ${theRank(next.rank)} et ${theRank(next.other)} : posez les deux vraies cartes côte à côte et cherchez ce qui les distingue.`;
    case 'practise':
      return `Revoyez ${list(next.ranks.map(theRank))} : cherchez ces cartes dans un vrai jeu, et posez-les à leur place sur une horloge.`;
    case 'early':
      return 'Il est trop tôt pour le dire : faites encore une ou deux leçons.';
    case 'continue':
      return `Votre enfant a placé sans aide ${next.alone} des ${next.cards} dernières cartes : continuez, un peu chaque jour.`;
    case 'well':
      return `Tout va bien : rejouez demain, et laissez votre enfant poser de vraies cartes, entre l’as et ${theRank(next.hours)}, en horloge autour d’une assiette.`;
    case 'done':
      return 'Votre enfant connaît toutes les cartes : distribuez un vrai jeu et jouez ensemble à l’Horloge.';
  }
}

export const learn: Messages['learn'] = {
  about: 'Pour un enfant qui ne lit pas encore. Appuyez sur Commencer et laissez-le jouer.',
  start: 'Commencer',
  resume: 'Continuer',
  help: 'Montrer le chemin',
  helps: { fading: 'De moins en moins', always: 'Toujours', later: 'Si pause ou erreur', never: 'Sans aide' },
  suits: 'Couleurs',
  comesOut: 'Une partie qui réussit',
  arranged: 'Partie arrangée',
  noVoice: 'Cet appareil n’a pas de voix dans cette langue : images et carillons montrent le chemin.',
  grownUps: 'Pour les grands',
  gate: 'Tapez le résultat :',
  handOver: 'Écran de l’enfant',
  choices: 'Options',
  soundOn: 'Activer le son',
  who: 'Au tour d’un autre enfant',
  addChild: 'Ajouter un enfant',
  removeChild: 'Retirer cet enfant',
  picture: 'Image',
  lessons: 'Leçons',
  voice: 'Voix',
  listen: 'Écouter',
  silent: 'Aucune voix',
  doubtfulVoice:
    'Cet appareil propose des voix qui ne sont peut-être pas installées. Choisissez-en une et écoutez : si elle a l’accent anglais, installez la langue dans les réglages de synthèse vocale.',
  silentMode: 'Sur un iPhone, le mode Silence coupe les carillons.',
  progress: 'Progrès',
  next: 'Que faire ensuite',
  alwaysShown:
    'Le chemin est toujours montré : aucune carte ne comptera comme réussie sans aide tant que ce réglage restera.',
  pictures: {
    fox: 'Renard',
    panda: 'Panda',
    frog: 'Grenouille',
    rabbit: 'Lapin',
    lion: 'Lion',
    monkey: 'Singe',
    koala: 'Koala',
    unicorn: 'Licorne',
  },
  verdicts: {
    known: 'Acquis',
    learning: 'En bonne voie',
    practise: 'À revoir',
    guided: 'Suit la lumière',
    unmet: 'Pas encore essayé',
  },
  advice,
  alone: (right, tries) => `Réussis sans aide : ${right} sur ${tries}`,
  guided: (cards) => `Avec la lumière : ${cards}`,
  judged: (run) =>
    `« Sans aide » veut dire juste du premier coup, sans lumière. Chaque erreur est comptée, avec ou sans lumière. « Acquis » demande ${word(run)} réussites de suite sans aide, sur plus d’une leçon, sans envoyer d’autre carte à cette heure.`,
  stickers: (won) => `Horloge à autocollants : ${won} sur 13`,
  clock: 'Horloge',
  clocks: { path: 'Grandit avec l’enfant', all: 'Les douze heures' },
  aboutGrowing:
    'Votre enfant commence sur une horloge de quatre heures. Elle en gagne deux chaque fois qu’elles sont acquises.',
  children: 'Enfants',
  choicesFor: (name) => `Options pour ${name}`,
  playOn: 'Jouer encore',
  remove: 'Retirer',
  keep: 'Garder',
  removeChildQuestion: (name) => `Retirer ${name} ?`,
  removeChildEffect: (lessons, stickers) =>
    `Cet enfant sera retiré, avec ${count(lessons, 'leçon')}, ${count(stickers, 'autocollant')} et tous ses cadeaux, y compris sur tout appareil qui importera une sauvegarde faite ici. C’est définitif.`,
  aboutMakingOne:
    'Un enfant qui a joué sur deux appareils apparaît deux fois après un import. Vous pouvez réunir les deux.',
  sameAs: (name) => `Même enfant que ${name}`,
  makeOne: 'Les réunir',
  keepApart: 'Les laisser séparés',
  makeOneQuestion: (kept, other) => `${kept} et ${other} sont-ils le même enfant ?`,
  makeOneEffect: (kept, other) =>
    `${kept} reçoit les leçons, les autocollants et les cadeaux de ${other}, qui disparaît de la liste. C’est définitif.`,
  removeLesson: (when) => `Retirer la leçon du ${when}`,
  removeLessonQuestion: 'Retirer cette leçon ?',
  removeLessonEffect:
    'Elle ne comptera plus dans le bilan, et son cadeau partira avec elle. Les autocollants restent. C’est définitif.',
  unfinished: (when) => `${when}, inachevée`,
  allLessons: 'Voir toutes les leçons',
  noTries: 'Aucun essai enregistré : elle ne compte pas ici.',
  soFar: (lessons, hours) => `Leçons à ce jour : ${lessons}. L’horloge a ${word(hours)} heures.`,
  wrongPresses: (presses) => `Erreurs : ${presses}`,
  tally: ({ alone, cards, wrongPresses }) =>
    `Sans aide : ${alone} sur ${count(cards, 'carte')}. Erreurs : ${wrongPresses}.`,
  prizes: (won) => `Cadeaux : ${won}`,
  hello: 'On joue !',
  begin: 'Touche la carte du milieu.',
  where: 'Où va cette carte ?',
  ask: (rank) => `${aRank(rank)}. Où va-t-${rank === 12 ? 'elle' : 'il'} ?`,
  way,
  name: (rank) => `${aRank(rank)}.`,
  count: 'Comptons ensemble.',
  countOn: 'Comptons à partir de dix.',
  number: word,
  crown: 'Cherche la couronne.',
  time: (hour) => (hour === 12 ? 'Douze heures, midi !' : `Il est ${spoken(hour)} !`),
  sticker: (rank) => `Un autocollant pour ${rank === KING ? 'le roi' : spoken(rank)} !`,
  wellDone: 'Bravo !',
  prize: 'Voici un cadeau pour toi !',
  grown: 'Regarde ! Ton horloge a grandi !',
  sleepy: 'Le hibou a sommeil. C’est fini pour le moment !',
  finishedAll: 'Tu as fini toute l’horloge !',
  finished(hours) {
    if (hours === 0) return 'Le roi est rentré chez lui.';
    return `Tu as fini ${spoken(hours)} !`;
  },
  again: 'Rejouer',
};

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
  savedTallies: 'Ou vérifiez un compte de la leçon :',
  howToWrite: 'Écrivez-le en chiffres, comme 2500 ou 3 millions.',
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

export const lesson: Messages['lesson'] = {
  title: 'Leçon pour la classe',
  steps: { guess: 'Parier', play: 'Jouer', tally: 'Compter', reveal: 'Réponse', why: 'Pourquoi', shuffle: 'Mélanger' },
  headings: {
    game: 'Une partie de l’horloge',
    guess: 'À votre avis, gagne-t-on souvent ?',
    deal: 'Distribuer et jouer',
    play: 'À vous : jouez trois parties',
    tally: 'Combien d’heures ont sonné ?',
    reveal: 'Qui avait raison ?',
    toy: 'Une mini-horloge',
    line: 'Les cartes en ligne',
    arrows: 'Les flèches',
    verdict: 'Avons-nous assez mélangé ?',
    mixing: 'Combien en faut-il ?',
  },
  notes: {
    game: 'Imprimez d’abord les deux fiches. Avancez avec → ou une télécommande ; N masque ces notes. La classe annonce où va chaque carte. Demandez : avons-nous fait un choix ?',
    guess:
      'Chacun écrit son pari sur la fiche. Faites lever la main, et touchez la colonne la plus proche une fois par élève.',
    deal: 'Donnez les paquets, sans jokers. Distribuez une fois ensemble. L’erreur courante est de s’arrêter au premier roi : seul le quatrième compte.',
    play: 'Trois parties chacun, ou plus à deux. Une partie laisse le paquet trié : exigez un vrai mélange à chaque fois.',
    tally:
      'Les élèves annoncent leurs scores. Pour chaque partie, touchez sa colonne ou tapez la touche indiquée dessous : Q est une victoire. Retour arrière annule.',
    reveal:
      'Avant chaque clic, demandez ce que feront les barres. Cent parties sont irrégulières aussi pour l’ordinateur. Puis comptez les barres ensemble.',
    toy: 'Jouez à voix haute les deux plus petites donnes. Faites prédire avant chaque horloge. Plus d’heures changent la probabilité ; plus de couleurs, non.',
    line: 'Voici la preuve, sur la partie du début. Demandez : quelle carte doit sortir en dernier, et combien des 52 conviennent ?',
    arrows:
      'Un second regard, s’il reste du temps. La carte du dessous d’une heure sort en dernier : le tas vers lequel elle pointe doit l’attendre.',
    verdict:
      'Même en mélangeant bien, une classe sur 20 environ a un résultat inhabituel. Un résultat habituel ne prouve pas que le mélange était bon.',
    mixing:
      'Demandez comment chacun a mélangé, et comparez les deux méthodes. Terminez par les deux dernières questions de la fiche.',
  },
  span: (from, to) => `${from}–${to} min`,
  next: 'Suivant',
  back: 'Précédent',
  leave: 'Quitter la leçon',
  showNotes: 'Notes de l’enseignant',
  fullScreen: 'Plein écran',
  undo: 'Annuler',
  redo: 'Rétablir',
  undone: (what) => `Annulé : ${what}.`,
  oneIn: (games) => `1 sur ${games}`,
  noGames: 'Comptez vos parties pour voir où elles se placent.',

  game: {
    aim: 'Chaque carte va à son heure. Une heure sonne quand ses quatre cartes y sont. Faites sonner les douze avant le quatrième roi, et c’est gagné.',
    over: (hours) => `Le quatrième roi ! ${count(hours, 'heure sonnée', 'heures sonnées')}, et c’est perdu.`,
  },
  guess: { axis: 'Une partie sur…', total: (guesses) => count(guesses, 'pari') },
  rules: {
    deal: 'Distribuez face cachée : un tour de cadran, puis une carte au centre. Quatre fois en tout.',
    turn: 'Retournez une carte du centre. Glissez-la, visible, sous son heure. Retournez celle du dessus, et continuez.',
    courts: 'L’as vaut 1, le valet (J) 11 et la dame (Q) 12. Les rois vont au centre.',
    kings: 'Les trois premiers rois sont sans danger. Le quatrième arrête la partie.',
  },
  routine: {
    swirl: 'Avant chaque partie, étalez les cartes face cachée et brassez-les une bonne minute.',
    riffle: 'Ou faites au moins sept mélanges américains. Quelques coupes ne suffisent pas.',
    score: 'À la fin, comptez les heures aux quatre cartes visibles, et notez ce nombre. Douze, c’est gagné.',
  },
  tally: {
    axis: 'Heures sonnées. Douze, c’est gagné.',
    empty: 'Pas encore de partie',
    hours: (hours) => count(hours, 'heure'),
    pooled: (classes) => `Classes cumulées : ${list(classes)}.`,
    withoutHours: (games) => `Dont ${count(games, 'défaite')} sans heures.`,
    unplaced: (games) => `Heures sonnées. Hors graphique : ${count(games, 'défaite')} sans heures.`,
  },
  paste: {
    open: 'Coller',
    title: 'Ajouter plusieurs parties',
    kind: 'Vos données',
    kinds: { games: 'Chaque partie', totals: 'Totaux par score', wins: 'Victoires et parties' },
    hints: {
      games: 'Collez ou tapez les heures de chaque partie, de 0 à 12. Noms et titres peuvent rester.',
      totals: 'Collez ou tapez le nombre de parties à 0 heure, à 1 heure, et ainsi jusqu’à 12.',
    },
    example: 'Anne 5, 7, 12\nLéo 3, 0, 9',
    long: (lines) => `${count(lines, 'ligne')} : trop long pour être modifié ici.`,
    openFile: 'Ouvrir un fichier',
    clear: 'Effacer',
    add: 'Ajouter au compte',

    grid: 'Votre tableau. Les cellules des lignes et colonnes cochées comptent.',
    series: { row: (line) => `Ligne ${line}`, column: (letter) => `Colonne ${letter}` },
    showMore: (hidden) => `${number(hidden)} de plus…`,
    hours: 'heures',
    scale: 'Les heures sont dans',
    inOrder: { column: 'Aucune colonne : de 0 à 12 depuis le haut', row: 'Aucune ligne : de 0 à 12 depuis la gauche' },
    reasons: {
      empty: 'vide',
      heading: 'titre',
      words: 'texte',
      unlike: 'autre titre',
      sum: 'somme',
      mean: 'moyenne',
      summary: 'bilan',
      counter: 'numéros',
      constant: 'constante',
      large: 'plus de 12',
      fraction: 'non entier',
      short: 'trop courte',
    },
    doubts: {
      empty: 'Elle est vide, ce qui peut vouloir dire zéro partie.',
      heading: 'C’est peut-être un titre.',
      words: 'Elle contient des mots et des nombres.',
      unlike: 'Son titre désigne peut-être autre chose.',
      sum: 'C’est peut-être une somme.',
      mean: 'C’est peut-être une moyenne.',
      summary: 'Elle est peut-être calculée à partir des autres.',
      counter: 'C’est peut-être une numérotation.',
      constant: 'Ses nombres sont tous égaux.',
      large: 'Elle contient un nombre supérieur à 12.',
      fraction: 'Ses nombres ne sont pas tous entiers.',
      short: 'Elle est plus courte que la ligne des heures : vérifiez que chaque total est sous la sienne.',
    },
    question: (series, doubt) => `${series} : faut-il la compter ? ${doubt}`,
    count: 'La compter',
    leaveOut: 'L’ignorer',
    whichKind: (games, totals) => `Ce sont des parties ou des totaux. Choisissez « ${games} » ou « ${totals} ».`,
    whichScale: 'Quels nombres sont les heures ? Choisissez leur colonne ou leur ligne.',
    leftOut: (series) => `Hors compte : ${series}`,
    more: (cells) => `Et ${count(cells, 'autre')}.`,
    badCell: {
      hours: (line, cell) => `Ligne ${line} : « ${cell} » n’est pas un nombre d’heures de 0 à 12.`,
      count: (line, cell) => `Ligne ${line} : « ${cell} » n’est pas un nombre de parties.`,
      unplaced: (line, cell) => `Ligne ${line} : il manque les heures de « ${cell} ».`,
    },
    skip: (cells) => (cells === 1 ? 'Ignorer cette cellule' : `Ignorer ces ${number(cells)} cellules`),
    strayQuote: (line) => `La ligne ${line} a un guillemet mal placé. Retirez-le.`,
    notThirteen: (totals) => `Il faut treize totaux, de 0 à 12 heures. Cochés ici : ${number(totals)}.`,
    noGames: 'Aucune partie n’est comptée. Chacune doit avoir son nombre, dans une ligne et une colonne cochées.',
    tooMany: (most) => `C’est trop à la fois. Le maximum est de ${count(most, 'partie')}.`,
    tooLong: (megabytes) => `C’est trop à la fois. Le maximum est de ${number(megabytes)} Mo.`,
    notText:
      'Ce fichier ne se lit pas comme du texte. Enregistrez le tableau en CSV, ou copiez ses cellules et collez-les ici.',
  },
  classes: {
    title: 'Classes',
    numbered: (place) => `Classe ${place}`,
    present: 'Cette classe',
    others: 'Passez à une autre classe, ou cumulez ses parties avec celles-ci.',
    pool: 'Cumuler',
    add: 'Nouvelle classe',
    remove: (name) => `Supprimer ${name}`,
    removeForGood: 'Supprimer pour de bon',
    keep: 'Garder',
  },
  reveal: {
    ours: (games) => `Nous, en ${count(games, 'partie')}`,
    computer: (games) => `${number(games)} par ordinateur`,
    noWins: 'aucune victoire',
    guesses: 'Nos paris : une partie sur…',
    prompts: [
      'Certains scores sont-ils vraiment plus probables ?',
      'Les cent premières parties de l’ordinateur sont irrégulières.',
      'Avec mille, c’est plus régulier. Et avec un million ?',
      'Les barres sont au même niveau. Combien y en a-t-il ?',
    ],
    answer: 'Treize issues également probables. La victoire en est une : 1 sur 13.',
  },
  toy: {
    intro: 'Réduisons l’horloge pour voir toutes les donnes. Les dorées gagnent.',
    rows: 'Dans chacune, les heures, puis le centre.',
    dots: 'Chaque point est une donne.',
    hours: { amount: (hours) => count(hours, 'heure'), fewer: 'Moins d’heures', more: 'Plus d’heures' },
    suits: { amount: (suits) => count(suits, 'couleur'), fewer: 'Moins de couleurs', more: 'Plus de couleurs' },
    every: (wins, deals) => `Les voici toutes : ${count(wins, 'victoire')} sur ${deals}.`,
    some: (wins, deals) => `Trop pour tout montrer. Sur ${deals} au hasard, ${count(wins, 'victoire')}.`,
    piles: (piles) => `${piles} tas, avec le centre :`,
  },

  sheets: {
    title: 'Fiche élève',
    print: 'Imprimer',
    readers: { pupils: 'Pour les élèves', teacher: 'Pour l’enseignant' },
    heading: 'Gagne-t-on souvent à l’horloge ?',
    name: 'Nom',
    results: 'Résultats',
    myGame: 'Ma partie',
    struck: 'Heures sonnées',
    questionsTitle: 'Questions',
    questions: [
      [
        'Avant de jouer : je parie qu’on gagne une partie sur…',
        'Tout pari convient. Les chiffres publiés vont de 1 sur 10 à 1 sur 100.',
      ],
      [
        'Combien de parties la classe a-t-elle jouées, et gagnées ? Cela fait une partie sur…',
        'Les parties divisées par les victoires. En 90 parties, de 2 à 12 victoires sont habituelles : une seule classe ne distingue pas 1 sur 10 de 1 sur 20.',
      ],
      [
        'Que font les barres quand l’ordinateur joue davantage ? Quelle est la probabilité de gagner ?',
        'Elles s’égalisent. Les 13 scores de 0 à 12 sont également probables et l’un est la victoire : 1/13, environ 7,7 %.',
      ],
      [
        'Alignez les cartes retournées. Laquelle doit sortir en dernier pour gagner ? Avec quelle probabilité ?',
        'Un roi. Chaque carte pas encore vue a la même chance de sortir : la ligne est un paquet mélangé. Il finit par un roi 4 fois sur 52, soit 1/13.',
      ],
      [
        'Camille a perdu vingt parties de suite. Une victoire est-elle maintenant plus probable ? Pourquoi ?',
        'Non. Un paquet mélangé n’a pas de mémoire : c’est toujours 1/13. Une personne sur cinq perd vingt fois de suite : (12/13)²⁰ ≈ 0,20.',
      ],
      [
        'Une autre classe mélange très peu et obtient un tout autre résultat. Comment l’expliquer ?',
        'Une partie laisse le paquet trié par valeur, et 1/13 suppose tous les ordres également probables. Un paquet trié gagne environ 0,1 % des parties après deux mélanges américains, et 22 % après trois mélanges français.',
      ],
    ],
    forTeacher: 'Pour l’enseignant : déroulé et réponses',
    needs:
      'En 45 minutes, la classe devine une probabilité, l’estime par l’expérience, puis la démontre. Il faut un projecteur et, par élève ou binôme, un jeu de 52 cartes et une fiche. L’écran ne donne la réponse qu’à l’étape 4.',
    keys: 'Touches : → et ← ou une télécommande font défiler la leçon, N affiche ou masque les notes, F passe en plein écran. Paris et parties restent sur cet appareil. Pour le groupe suivant, touchez le nom de la classe, puis Nouvelle classe.',
    plan: 'Déroulé',
    answers: 'Réponses',
  },
};
