// What the games other than Clock say. It is downloaded with the first of them that is opened.

import { at, rankOf } from '../../cards/card.ts';
import { isHour, type PileName, pileNumber } from '../../engine/table.ts';
import type { Hint } from '../../games/kingmaker/hint.ts';
import type { Slips } from '../../games/kingmaker/story.ts';
import type { Words } from '../../presenter/scene.ts';
import { capital } from '../grammar.ts';
import type { Messages } from '../messages.ts';
import {
  agree,
  chain,
  count,
  feminine,
  finished,
  hidden,
  label,
  list,
  name,
  number,
  ORDINALS,
  of,
  percent,
  place,
  the,
  theRank,
  to,
  word,
} from './grammar.ts';
import { cards } from './table.ts';

const all = (hours: readonly number[]) => list(hours.map(String));
const kings = (number: number) => `${word(number)} ${agree(number, 'roi')}`;

function slips({ hints, takenBack }: Slips): string {
  const some = [hints && count(hints, 'indice'), takenBack && count(takenBack, 'roi repris', 'rois repris')];
  return list(some.flatMap((slip) => slip || [])) || 'de l’aide';
}

function sayHint({ kind, hours, loops, through }: Hint, kingsLeft: number): Words {
  const [crown, ruleOut] = [`Couronnez le ${hours}`, `Rayez le ${hours}`];
  const these = loops.length > 1 ? `ces ${word(loops.length)} boucles` : 'cette boucle';
  const tooMany = (left: number) => (left > 0 ? `${these}, trop pour ${kings(left)}` : `${these} sans roi`);
  const asMuch = `donc toutes ses boucles passent par le ${through}. Un roi y fait autant.`;
  const words: Record<Hint['kind'], Words> = {
    loop: { title: 'Voici une boucle', detail: `Il faut un roi sur l’une des heures ${all(hours)}.` },
    misplaced: {
      title: `Reprenez le roi du ${hours}`,
      detail: `Ainsi placés, les rois laissent ${tooMany(kingsLeft)}.`,
    },
    'wrong-mark': {
      title: `Repensez au ${hours}`,
      detail: `Les heures restantes ne pouvaient pas briser ${these}. Sa croix est effacée.`,
    },
    'waits-for-itself': { title: crown, detail: 'Il s’attend lui-même : rien d’autre ne peut le dorer.' },
    'last-on-loop': { title: crown, detail: 'Le reste de sa boucle est rayé.' },
    'lone-loop': { title: crown, detail: 'Cette boucle n’en touche aucune autre : chacune de ses heures convient.' },
    crossing: { title: crown, detail: 'Aucune autre heure restante n’est sur les deux boucles.' },
    'any-will-do': {
      title: crown,
      detail: 'Il faut un roi à cette boucle, et chacune de ses heures restantes mène à une solution.',
    },
    'separate-loops': {
      title: 'Rayez le reste',
      detail:
        kingsLeft > 1
          ? `Ces ${word(kingsLeft)} boucles prennent chacune un roi : il n’en reste pas pour les autres heures.`
          : 'Votre seul roi doit aller sur cette boucle.',
    },
    'leads-only-to': { title: ruleOut, detail: `Il n’attend que le ${through}, ${asMuch}` },
    'reached-only-from': { title: ruleOut, detail: `Seul le ${through} l’attend, ${asMuch}` },
    'leaves-too-many': { title: ruleOut, detail: `Un roi à cet endroit laisserait ${tooMany(kingsLeft - 1)}.` },
  };
  return words[kind];
}

export const kingmaker: Messages['kingmaker'] = {
  aim: (given) => ({
    title: 'Dorez toutes les heures',
    detail: `Couronnez ${feminine(given)} ${agree(given, 'heure')}.`,
  }),
  lessons: {
    itself: (hour) => ({
      title: 'Dorez toutes les heures',
      detail: `Une heure attend celle de sa carte. Le ${hour} s’attend lui-même : appuyez dessus pour le couronner.`,
    }),
    loop: (hours) => ({
      title: 'À chaque boucle son roi',
      detail: `Les heures ${all(hours)} s’attendent. Couronnez-en une.`,
    }),
    fork: (hour) => ({
      title: 'Il y a maintenant deux rois',
      detail: `Le ${hour} montre deux cartes. Il n’est doré que si ces deux heures le sont.`,
    }),
    crossing: { title: 'Un roi, deux boucles', detail: 'Trouvez l’heure qui est sur les deux.' },
  },
  ideas: [
    {
      title: 'Tracez les boucles',
      detail: 'Votre roi doit être sur chaque boucle : choisissez « Tracer » et suivez les cartes.',
    },
    {
      title: 'Un roi par boucle',
      detail: 'Deux boucles sans heure commune prennent les deux rois, donc rayez les autres heures.',
    },
    {
      title: 'Passez une heure',
      detail: 'Rayez une heure qu’une seule autre attend, car un roi sur cette autre en fait autant.',
    },
    {
      title: 'Les croix séparent',
      detail: 'Une heure rayée ne compte plus : deux boucles qui ne se touchent que là prennent chacune un roi.',
    },
    {
      title: 'Les courtes d’abord',
      detail: 'Trois boucles séparées prennent les trois rois, et les courtes laissent moins d’heures à essayer.',
    },
    {
      title: 'Supposez un roi',
      detail: 'Si un roi sur une heure laisse plus de boucles séparées que de rois, rayez cette heure.',
    },
    {
      title: 'Trois boucles, deux rois',
      detail: 'Trois boucles qui se croisent deux à deux, sans heure commune à toutes, prennent deux rois.',
    },
  ],
  progress: (gold, kingsLeft) => ({
    title: `${count(gold, 'heure dorée', 'heures dorées')} sur 12`,
    detail: `Il reste ${kings(kingsLeft)}.`,
  }),
  stuck: { title: 'Cette boucle n’a pas de roi', detail: 'Appuyez sur une heure couronnée pour reprendre son roi.' },
  noKing: 'Il ne reste aucun roi. Reprenez-en un d’abord.',
  goldHour: 'Cette heure est dorée, donc sur aucune boucle.',
  allGold: 'Les douze sont dorées',
  hint: sayHint,

  toolsName: 'Effet d’un appui sur une heure',
  tools: { crown: 'Couronner', trace: 'Tracer', ruleOut: 'Rayer' },
  rubOut: 'Effacer',
  using: {
    trace: 'Appuyez sur une heure, puis suivez ses cartes.',
    ruleOut: 'Appuyez sur une heure pour la rayer ou la rétablir.',
  },
  waits: (hour, waits) =>
    `Le ${hour} attend ${list(waits.map((other) => (other === hour ? 'sa propre heure' : `le ${other}`)))}`,
  awaited: (by) => (by.length ? `Il est attendu par ${all(by)}.` : 'Aucune heure sombre ne l’attend.'),
  state: (hour, state) => `Le ${hour} est ${state === 'gold' ? 'doré' : 'couronné'}`,
  marked: (hour, loops, ruledOut) =>
    [hour, loops && `sur ${count(loops, 'boucle gardée', 'boucles gardées')}`, ruledOut && 'rayé']
      .filter(Boolean)
      .join(', '),
  follow: 'Suivez une carte.',
  path: (path) => `Jusqu’ici : ${path.join(' vers ')}.`,
  loop: (loop) => `Boucle : ${[...loop, loop[0]].join(' vers ')}.`,
  kept: 'Cette boucle est gardée',
  needsKing: 'Il faut un roi sur l’une de ses heures.',
  crosses: (hours) =>
    hours.length ? `Elle croise vos autres boucles en ${all(hours)}.` : 'Elle ne croise aucune de vos autres boucles.',
  keptLoops: 'Boucles gardées',
  rubbedOut: 'Effacé.',
  goOn: (hour) => `Continuer vers le ${hour}`,
  crowned: (hour, spread) => `Le ${hour} est couronné.${spread.length ? ` L’or gagne ${all(spread)}.` : ''}`,
  takenBack: (hour) => `Roi repris du ${hour}.`,

  flawless: { title: 'Sans faute !', detail: 'Aucun indice, aucun roi repris.' },
  solved: (solve) => ({ title: 'Résolu !', detail: `Avec ${slips(solve)}.` }),
  solvedWith: (solve) => `Résolu avec ${slips(solve)}`,
  unsolved: 'Non résolu',
  results: { solved: 'Résolu', flawless: 'Sans faute' },
  firstResult: 'C’était votre première solution, celle qui compte.',
  staysFlawless: 'Le niveau reste sans faute.',
  figures: {
    kings: 'Rois posés',
    hints: 'Indices',
    time: 'Temps',
    run: 'Jours de suite',
    placed: (placed, needed) => `${placed} pour ${needed}`,
  },
  numbered: (day) => `Nº ${day}`,
  nextDay: (hours, minutes, grade) =>
    `La prochaine arrive dans ${hours ? `${hours} h ` : ''}${minutes} min, de force ${grade}.`,
  onReplay: 'en rejouant',
  invitation: 'Saurez-vous dorer toutes les heures ?',

  nextLevel: 'Niveau suivant',
  nextPuzzle: 'Énigme suivante',
  share: 'Partager',
  pickGrade: 'Continuez à la force de votre choix',
  levels: 'Niveaux',
  lessonsName: 'Leçons',
  today: 'Énigme du jour',
  endless: 'Une autre',
  anotherOf: (grade) => `Une autre énigme de force ${grade}`,
  tally: (solved, of, flawless) => `${count(solved, 'résolu')} sur ${of} · ${flawless} sans faute`,
  bestShown: 'Chaque niveau montre votre meilleur résultat. Sans faute veut dire sans indice ni roi repris.',

  keys: {
    hour: {
      crown: 'Couronner ou reprendre le roi',
      trace: 'Tracer jusqu’à cette heure',
      ruleOut: 'Rayer ou rétablir cette heure',
    },
    nextLoop: 'Boucle gardée suivante',
  },
};

export const peek: Messages['peek'] = {
  title: 'Où placer les rois ?',
  aim: 'Échangez rois et cartes du dessous pour tout dorer : une heure dorée mène à un roi.',
  chosen: (king) => `Choisissez une carte du dessous pour ${the(king)}.`,
  chooseKing: 'Choisissez d’abord un roi.',
  king: (king, hour) => `${label(king)}, ${to(hour)}`,
  bottom: (card, hour) => `Carte du dessous ${to(hour)} : ${name(card)}`,
  exchanged: (king, hour, card) => `${label(king)} échangé contre ${the(card)} ${to(hour)}.`,
  score: (exchanges, par) => `${count(exchanges, 'échange')} · par ${par}`,
  start: 'Lancer',
  asItLies: 'Elle réussit telle quelle',
  gold: (hours) => `${count(hours, 'heure')} sur 12 ${agree(hours, 'mène', 'mènent')} à un roi.`,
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
};

const toGondola = (rank: number) => `${capital(theRank(rank))} va en cabine ${rank}`;

export const ferris: Messages['ferris'] = {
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
  hub: (kings) => `Cabine 13, avec un mouton : ${count(kings, 'roi')} sur 4`,
  wreck: (gondola) => `Cabine ${gondola} : détruite`,
  bang: (gondola) => `Boum ! La cabine ${gondola} explose.`,
  shortFuse: (gondola) => `Encore une carte et la cabine ${gondola} explose !`,
  timeLeft: (seconds) => `Il reste ${count(seconds, 'seconde')}.`,
  timeUp: 'Temps écoulé !',
  timeUpDetail: 'Les douze cabines explosent. Tout le monde descend en parachute.',
  lostDetail: 'Son passager descend en parachute.',
  won: 'Tous sains et saufs !',
  wonDetail: 'Le quatrième roi est sorti à temps.',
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
  fatal: (rank) => `${capital(theRank(rank))}, pour la quatrième fois !`,
  holdOn: 'Accrochez-vous !',
  keys: { send: 'Envoyer la carte à sa cabine', hear: 'Écouter cette cabine' },
  riddle: {
    find: 'Qui est-ce ?',
    where: 'Où se cachait le saboteur ?',
    choose: 'Choisissez une cabine.',
    clue: 'Un indice',
    notHim: 'Pas dans celle-là',
    think: 'Réfléchissez',
    clues: [
      'Serait-il dans une cabine qui peut exploser ?',
      'Cherchez une cabine sans mèche, avec vue sur toutes les cartes.',
    ],
  },
  caller: {
    says: 'La voix dit :',
    begin: ['Et tourne, tourne la roue !', 'Encore un petit tour ?', 'Quelle belle nuit pour un boum.'],
    king: ['Un roi. Simple coup de chance.', 'Deux rois ? Pas si vite !', 'Trois ! Le dernier est bien caché.'],
    bang: ['Boum ! J’adore ce bruit.', 'Oups. Une de moins.', 'Elle était vide. Cette fois.'],
    danger: ['Que cette mèche est courte !', 'J’espère qu’ils n’ont pas le vertige.'],
    hurry: 'Tic-tac ! Tic-tac !',
    lost: 'J’ai gagné ! On rejoue ?',
    won: 'Bah ! Vous ne me trouverez jamais.',
    caught: 'Un si beau déguisement !',
  },
  story: {
    arranged: 'L’histoire : donne arrangée',
    again: 'Revoir l’histoire',
    pickUp: 'Décrocher',
    race: 'Sauvez-les !',
    ring: { title: 'Dring, dring !', detail: 'Vos amis viennent de monter dans la grande roue, et on vous appelle.' },
    call: { title: 'Une voix inconnue', line: 'Vous avez des cartes ? Parfait. Jouons à un petit jeu.' },
    rules: {
      title: 'Ce jeu s’appelle l’Horloge',
      line: 'Chaque carte va dans la cabine de son numéro. Pourquoi ? Vous verrez.',
    },
    twos: [
      'Ce n’est pas plus compliqué.',
      'Un deux. Charmant.',
      'Encore un deux ! Continuez.',
      'Trois deux. Que ferait le quatrième…',
    ],
    empty: 'Elle était vide. Je ne l’avais pas dit ? Quatre pareilles, et voilà.',
    fuses: {
      title: 'Il y a des mèches !',
      detail: 'Pip le lapin est dans la 1, Bruno l’ours dans la 3, un mouton dans la 13.',
    },
    terms: 'Trouvez d’abord les quatre rois',
    promise: (seconds) =>
      seconds
        ? `Alors je les laisserai descendre. Vous avez ${count(seconds, 'seconde')}.`
        : 'Alors je les laisserai descendre.',
  },
  help: {
    send: 'Envoyez chaque carte dans sa cabine : touchez la cabine, faites glisser la carte ou tapez sa touche. L’as vaut 1, le valet 11, la dame 12 et le roi 13.',
    fuse: 'Chaque carte raccourcit la mèche. La quatrième fait exploser la cabine : si elle est occupée, c’est perdu.',
    kings: 'Retournez d’abord les quatre rois, et tout le monde est sauvé.',
    time: 'Le compte à rebours part à la première carte. À zéro, les douze cabines explosent. Appuyez sur « Cabines » pour le régler ou l’enlever.',
    credit:
      'D’après un jeu du chapitre 45 du manga Yu-Gi-Oh! de Kazuki Takahashi. Les images et les textes sont les nôtres.',
  },
};

export const watch: Messages['watch'] = {
  title: 'Seconde chance',
  choose: 'Le quatrième roi sort trop tôt. Échangez-le : choisissez un tas.',
  pile: (hour, inPile) => `${hidden(inPile)} ${to(hour)}`,
  which: 'Quelle carte ?',
  marks: 'Le roi prendra sa place. La barre dorée montre à quelle hauteur.',
  bottom: 'Dessous',
  top: 'Dessus',
  card: (hour, depth, inPile) =>
    `${depth ? `${capital(at(ORDINALS, depth))} carte en partant` : 'Carte'} du dessous, sur ${inPile}, ${to(hour)}`,
  otherCard: 'Une autre carte gagnait',
  wouldHaveWon: (hour) => `Avec la carte du dessous (${cards.hour(hour)}), le Roi serait venu en dernier.`,
  take: 'Prendre',
  openPile: 'Choisir ce tas',
  otherPile: 'Un autre tas',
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
};

const toPile = (pile: PileName) => (isHour(pile) ? to(pileNumber(pile)) : `en colonne ${pileNumber(pile)}`);

export const grandfather: Messages['grandfather'] = {
  aim: 'Montez chaque couleur jusqu’à la bonne heure.',
  progress: (home, all) => `${count(home, 'placée')} sur ${all}`,
  moved: (card, size, pile) => `${label(card)}${size > 1 ? ` et ${feminine(size - 1)} de plus` : ''} ${toPile(pile)}.`,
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
  winnableOnly: 'Seulement des donnes gagnables',
  keys: {
    column: 'Choisir cette colonne',
    check: 'Vérifier si l’on peut encore gagner',
    back: 'Revenir là où l’on pouvait gagner',
  },
  help: {
    hours: 'Montez chaque heure dans sa couleur jusqu’à ce qu’elle affiche son nombre. Terminez les douze pour gagner.',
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
};
