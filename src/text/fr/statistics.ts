import type { Messages } from '../messages.ts';
import { count, label, list, number, percent, to } from './grammar.ts';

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
};
