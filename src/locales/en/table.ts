// What the first table says. It is downloaded with the page.
import { at, type Card, KING, rankOf, type Suit, suitOf } from '../../cards/card.ts';
import type { DealProblem } from '../../cards/deal.ts';
import type { Counts } from '../../engine/counts.ts';
import type { GameProblem } from '../../engine/rules.ts';
import { CENTRE } from '../../engine/table.ts';
import type { OwnProblem } from '../../games/index.ts';
import type { ShuffleProblem } from '../../simulation/problem.ts';
import { capital, longDate, roughPercent } from '../grammar.ts';
import { count, list, word } from './grammar.ts';

const RANK_NAMES = 'Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King'.split(' ');
const SUIT_NAMES: Record<Suit, string> = { C: 'Clubs', D: 'Diamonds', H: 'Hearts', S: 'Spades' };

export const cards = {
  rank: (rank: number): string => at(RANK_NAMES, rank - 1),
  card: (card: Card): string => `${cards.rank(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`,
  /** A pile of the clock, as it reads inside a sentence. */
  hour: (hour: number): string => (hour === CENTRE ? 'the centre' : `${hour} o'clock`),
};

/** Each game's name. What else is said of it is in `shelf`, which the first table does without. */
export const games = {
  clock: { name: 'Clock' },
  kingmaker: { name: 'Kingmaker' },
  peek: { name: 'Peek' },
  ferris: { name: 'Ferris Wheel' },
  watch: { name: 'Watch' },
  grandfather: { name: "Grandfather's Clock" },
};

const ORDINALS = ['first', 'second', 'third', 'fourth'];
const lastKing = (suits: number) => (suits === 1 ? 'King' : `${at(ORDINALS, suits - 1)} King`);

/** What is said while a Clock-like game is played, on the web and in the terminal. */
export const play = {
  deal: (name: string): string => `Deal ${name}`,
  level: (level: number): string => `Level ${level}`,
  grade: (grade: number): string => `Grade ${grade}`,
  day: (date: string): string => longDate('en-GB', date),
  ownDeck: 'Your own deck',
  ready: 'The clock is dealt',
  aim: (suits: number): string => `Finish every hour before the ${lastKing(suits)}.`,
  goesTo: (rank: number): string => `${cards.rank(rank)} goes to ${cards.hour(rank)}`,
  turned: (card: Card): string => `${cards.card(card)} goes to ${cards.hour(rankOf(card))}.`,
  wrongHour: (rank: number): string => `Not there. ${cards.rank(rank)} goes to ${cards.hour(rank)}.`,
  notThere: 'Not there. Look for the glow.',
  lastKingToCome: 'One more King ends the game.',
  startInCentre: 'Start with the centre pile.',
  progress: (turned: number, all: number): string => `${turned} of ${all} turned`,
  kings: (kings: number, suits: number): string => `${kings} of ${count(suits, 'King')}`,
  standing: (turned: number, all: number, kings: number, suits: number): string =>
    `${play.progress(turned, all)}, and ${play.kings(kings, suits)} in the centre.`,
  /** Said as a King is turned; `kings` includes it. */
  kingTurned: (kings: number, suits: number): string =>
    `The ${at(ORDINALS, kings - 1)} King.${kings === suits - 1 ? ' One is still to come.' : ''}`,
  hourFinished: (hour: number): string => `${cards.hour(hour)} is finished.`,
  pile: (hour: number, placed: number, faceDown: number): string =>
    `${hour === KING ? 'Centre' : cards.hour(hour)}: ${placed ? word(placed) : 'none'} placed, ${faceDown ? word(faceDown) : 'none'} face down`,
  /** Adds a pile's face-up cards, bottom card first, to what `pile` said. */
  pileShowing: (pile: string, faceUp: readonly Card[], inPlay: Card | undefined): string =>
    pile +
    (faceUp.length ? `, showing ${list(faceUp.map(cards.card))}` : '') +
    (inPlay ? `, ${cards.card(inPlay)} in play` : ''),
  /** A heading and the words under it, read out as one. */
  headed: (title: string, detail: string): string => `${title}${/[.!?]$/.test(title) ? '' : '.'} ${detail}`,
  running: 'The clock is running',
  helped: 'With help.',
  replayed: 'A replay: the first result stands.',
  gaveUp: 'You gave up',
  putDown: 'Put back.',
  keys: {
    send: 'Send the card to its pile',
    putDown: 'Put the card back',
    autoplay: 'Autoplay or pause',
    why: 'At the end, show why',
  },
  undone: 'Undone.',
  inSoMany: (wins: number, of: number): string => `${wins} in ${of}`,
  percent: (share: number): string => `${roughPercent(share)}%`,
  showFraction: 'Show the chance as a fraction',
  chance: (odds: string): string => `Chance of winning: ${odds}`,
  struck: (hours: number): string =>
    hours ? `The clock struck ${word(hours)}${hours === 12 ? '!' : ''}` : 'The clock never struck',
  loopOf: (place: number, loops: number): string => `Loop ${place} of ${loops}`,
  whyWon: 'Every hour leads to a King',
  whyWonDetail: (first: readonly number[]): string =>
    `A King lay under ${list(first.map(String))}. An hour turns gold when its bottom card belongs to a gold one.`,
  won: 'You won!',
  wonDetail: ({ cards: all, hours }: Counts): string =>
    `The clock struck ${word(hours)}: all ${all} cards are home. That happens one game in ${hours + 1}.`,
  lost: 'Not this time',
  lostDetail({ finished: { length: hours }, suits }: Counts): string {
    const finished = `${word(hours)} ${hours > 1 ? 'hours were' : 'hour was'} finished`;
    return `${play.struck(hours)}: ${finished} before the ${lastKing(suits)}.`;
  },
  why: (loops: number): string => (loops === 1 ? 'A loop sealed it' : `${capital(word(loops))} loops sealed it`),
  whyDetail: (loops: readonly (readonly number[])[]): string =>
    loops.flat().length === 1
      ? `The bottom card at ${cards.hour(at(loops.flat(), 0))} belongs there. Only that card could have turned itself.`
      : `These bottom cards wait for each other and never lead to a King: ${loops.map((loop) => [...loop, loop[0]].join('→')).join(', ')}.`,
};

export const problems = {
  deal(problem: DealProblem): string {
    switch (problem.kind) {
      case 'unknown-deal':
        return `"${problem.name}" is not a deal. Try a number such as 482113907, or pysol:7, or daily.`;
      case 'deal-out-of-range':
        return `There is no deal "${problem.name}": these deals run from ${problem.first} to ${problem.last}.`;
      case 'no-such-date':
        return `"${problem.name}" is not a calendar date. Write it as daily:2027-01-31.`;
      case 'undated-daily':
        return 'The daily deal needs its date here, as in daily:2027-01-31.';
      case 'broken-deck-name':
        return `"${problem.name}" does not spell a whole deck. Part of it may have been cut off or changed.`;
      case 'no-next-deal':
        return `No deal follows "${problem.name}".`;
    }
  },
  game(problem: GameProblem | OwnProblem): string {
    switch (problem.kind) {
      case 'illegal-move':
        return `"${problem.move}" is not a legal move here.`;
      case 'unknown-game':
        return `There is no game called "${problem.name}". The games are ${list(problem.games)}.`;
      case 'bad-riders':
        return `"${problem.riders}" cannot be the riders. Name one or more gondolas from 1 to 12, each once, as in 1,3.`;
      case 'bad-seconds':
        return `"${problem.seconds}" cannot be the countdown. Give a whole number of seconds up to 3600, or 0 for none.`;
      case 'bad-forks':
        return `"${problem.forks}" cannot be the forks. Name hours from 1 to 12, each once, as in 2,4,6.`;
      case 'bad-level':
        return `There is no level "${problem.level}": the levels run from 1 to 60.`;
      case 'bad-day':
        return `"${problem.day}" is not a calendar date. Write it as 2027-01-31.`;
      case 'bad-grade':
        return `There is no grade "${problem.grade}": the grades run from 1 to 7.`;
      case 'too-few-kings':
        return 'This deal cannot be won: it needs five Kings or more, and a pack has four. Try another deal.';
      case 'small-clock':
        return `This deck is a small clock of ${problem.hours} hours, and only Clock is played on one.`;
      case 'short-deck':
        return `This game needs all 52 cards, and the deck has ${problem.cards}.`;
    }
  },
  shuffle(problem: ShuffleProblem): string {
    switch (problem.kind) {
      case 'bad-shuffle':
        return `"${problem.shuffle}" is not a shuffle. Give riffle or overhand, and from 0 to ${problem.most} times, as in riffle:3.`;
      case 'bad-pack':
        return `"${problem.pack}" is not a sorted pack. Choose ranks, reversed or suits.`;
      case 'pack-without-shuffle':
        return 'A sorted pack needs a shuffle, such as riffle:3.';
    }
  },
};

/** The header, the menus and the controls that every game shares. */
export const shell = {
  pageTitle: (screen: string): string => `${screen} · Clock Solitaire`,
  games: 'Games',
  playGame: (game: string): string => `Play ${game}`,
  backTo: (game: string): string => `Back to ${game}`,
  today: 'Today',
  learn: 'Learn',
  calm: 'Calm',
  odds: 'Odds',
  statistics: 'Statistics',
  howToPlay: 'How to play',
  mute: 'Mute',
  menu: 'Menu',
  close: 'Close',
  table: 'Table',
  readTable: 'Read out the table',
  turnCard: 'Turn a card',
  placeCard: 'Place card',
  skip: 'Skip',
  goBack: 'Go back',
  giveUp: 'Give up',
  back: 'Back to my game',
  dealAgain: 'Deal again',
  /** These seven stand under an icon, with room for about seven letters. */
  undo: 'Undo',
  redo: 'Redo',
  auto: 'Auto',
  pause: 'Pause',
  replay: 'Replay',
  next: 'Next',
  why: 'Why?',
  hint: 'Hint',
  playHint: 'Move it',
  paused: 'Paused.',
  speed: 'Autoplay speed',
  speeds: ['Very slow', 'Slow', 'Steady', 'Fast', 'Almost at once'] as readonly [
    string,
    string,
    string,
    string,
    string,
  ],
  newDeal: 'New deal',
  replayDeal: 'Replay this deal',
  daily: 'Deal of the day',
  ownDeck: 'Use my own deck',
  goToDeal: 'Go to a deal',
  go: 'Go',
  badLink: 'This link does not work',
  noSuchScreen: (name: string): string => `There is no game or screen called "${name}".`,
  loadFailed: 'This could not be loaded. Check your connection.',
  updateReady: 'A new version is ready.',
  update: 'Update',
  tryAgain: 'Try again',
  trouble: {
    unsaved: 'This browser cannot save just now. You can still play, and a backup from Statistics has everything.',
    'set-aside': 'Something saved could not be read, and has been set aside. The rest is safe.',
    outdated: 'This page is older than what is saved. Reload it to go on saving.',
  },
  mayForget:
    'Safari erases what is saved here after seven days without a visit. To prevent that, add this site to your Home Screen or Dock. A backup from Statistics takes your records there.',
};

/** The element in somebody else's page. The build puts `tooOld` where a browser can show it without the app. */
export const embed = {
  tooOld: 'This browser is too old for Clock Solitaire. It needs Safari 15.4, Chrome 100, Firefox 115 or later.',
  badAttribute: (name: string, value: string, choices: string): string =>
    `${name}="${value}" does not work here. Choose from: ${choices}.`,
  clash: (name: string, other: string): string => `${name} and ${other} do not go together.`,
  copyCode: 'Copy embed code',
};
