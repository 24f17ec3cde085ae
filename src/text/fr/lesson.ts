import type { Messages } from '../messages.ts';
import { count, list, number } from './grammar.ts';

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
      'Les élèves annoncent leurs scores. Touchez une colonne par partie, ou tapez 0 à 9, T pour 10, J pour 11, Q pour 12. Retour arrière annule.',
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
    add: 'Ajouter au compte',
    skipped: (cells) => `Ignorés comme titres ou noms : ${list(cells)}`,
    more: (cells) => `Et ${count(cells, 'autre')}.`,
    tooMany: (most) => `C’est trop à la fois. Le maximum est de ${count(most, 'partie')}.`,
    badCell: {
      'bad-hours': (line, cell) => `Ligne ${line} : « ${cell} » n’est pas un nombre d’heures de 0 à 12.`,
      'bad-count': (line, cell) => `Ligne ${line} : « ${cell} » n’est pas un nombre de parties.`,
    },
    refused: {
      'no-numbers': 'Il n’y a aucune partie ici. Donnez à chaque nombre sa cellule ou sa ligne.',
      'not-totals': 'Donnez un total pour chaque score de 0 à 12, ou deux colonnes : les heures et leurs parties.',
      'like-totals': 'On dirait des totaux. Choisissez « Totaux par score ».',
    },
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
    unsaved: 'Cet appareil n’enregistre pas le compte. Gardez la page ouverte, et téléchargez le CSV dans Classes.',
    unreadable: 'Une classe enregistrée n’a pas pu être lue. Elle est restée telle quelle.',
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
