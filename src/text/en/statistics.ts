import type { Card } from '../../cards/card.ts';
import type { Merged } from '../../session/merging.ts';
import type { Origin } from '../../session/round.ts';
import { cards } from './cards.ts';
import { count, number, percent } from './grammar.ts';

const ORIGINS: Record<Origin, string> = {
  random: 'Random deal',
  daily: 'Deal of the day',
  chosen: 'Chosen deal',
  replay: 'Replay',
  arranged: 'Arranged deal',
};

export const statistics = {
  unavailable: 'This browser will not open your saved games.',
  empty: 'No games here yet.',
  play: 'Play',
  played: 'Played',
  won: 'Won',
  unfinished: 'Left unfinished',
  sinceWin: 'Games since the last win',
  faces: 'Faces in the album',
  streak: 'Wins in a row',
  bestStreak: 'Most in a row',
  nearestMiss: 'Nearest miss',
  atPar: 'Won in par',
  cards: (amount: number): string => count(amount, 'card'),
  deals: 'Kind of deal',
  origin: (origin: Origin): string => ORIGINS[origin],

  luck: 'Your luck',
  luckCounts: 'Only the first play of a random deal counts as luck.',
  luckTotal: (won: number, played: number, expected: number): string =>
    `You have won ${number(won)} of ${count(played, 'random deal')}. A fair deck gives ${number(expected, 1)} on average.`,
  firstWin: (games: number): string => `Your first win came in random deal ${number(games)}.`,
  noWin: (games: number): string => `No random deal won yet, out of ${number(games)}.`,
  drought: (games: number): string =>
    games ? `${count(games, 'random deal')} since you last won one.` : 'You won your last random deal.',
  usualWait: 'Most players wait this long.',
  rareWait: (players: number): string => `One player in ${number(players)} waits this long.`,
  rarestWait: 'Fewer than one player in a million waits this long.',
  nextDeal: (games: number): string => `Whatever came before, the next deal wins 1 time in ${games}.`,
  yourRate: 'Your win rate',
  fairBand: 'Where 95% of players are',
  average: 'Fair average',
  gamesPlayed: 'Games played',
  chart: (rate: number, low: number, high: number): string =>
    `Your win rate is ${percent(rate, 1)}. After as many games, 95% of players are between ${percent(low, 1)} and ${percent(high, 1)}.`,
  percent: (share: number): string => percent(share),
  number: (amount: number): string => number(amount),

  history: 'History',
  newer: 'Newer',
  older: 'Older',
  page: (pages: number): string => `Page, from 1 to ${number(pages)}`,
  lostWith: (left: number): string => `${count(left, 'card')} left`,
  score: (exchanges: number, par: number): string => `Won in ${count(exchanges, 'exchange')}, par ${par}`,
  helped: 'With help',
  move: 'Move',
  position: (move: number, moves: number): string => `Move ${move} of ${moves}`,
  toHour: (card: Card, hour: number): string => `${cards.card(card)} to ${cards.hour(hour)}.`,
  toColumn: (card: Card, column: number): string => `${cards.card(card)} to column ${column}.`,
  previous: 'Previous move',
  next: 'Next move',
  playDeal: 'Open this deal',
  unreadable: 'This game cannot be read.',

  backup: 'Backup',
  backupAbout: 'Your games are kept only in this browser. A backup keeps them safe, or takes them to another device.',
  exportBackup: 'Export backup',
  exportCsv: 'Export history as CSV',
  importBackup: 'Import backup',
  working: 'Checking the games…',
  exported: (files: number): string => `Exported ${count(files, 'file')}.`,
  imported: ({ added, advanced, kept }: Readonly<Record<Merged, number>>): string =>
    `Games added: ${number(added)}. Taken further: ${number(advanced)}. Kept as they were: ${number(kept)}.`,
  importedPapers: (amount: number): string => `Classes and children brought up to date: ${number(amount)}.`,
  otherSettings: 'The backup has other settings.',
  takeSettings: 'Use its settings',
  settingsTaken: 'The settings are now those of the backup.',
  timedOut: 'Time ran out',
  blewUp: (gondola: number): string => `Gondola ${gondola} blew up`,
  failed: 'That did not work: storage may be full or blocked.',
  erase: 'Erase everything',
  eraseWarning: 'This erases every game, lesson and setting in this browser. It cannot be undone.',
  keep: 'Keep my games',
  erased: 'Everything has been erased.',
};
