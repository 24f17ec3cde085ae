// What every other screen and dialog says. It is downloaded with the first of them that is opened.

import { type Card, KING, rankOf } from '../../cards/card.ts';
import { causesOf, type DeckNotice, type DeckProblem } from '../../cards/deck-problem.ts';
import type { Method } from '../../cards/hand-shuffle.ts';
import type { Origin } from '../../engine/round.ts';
import type { SaveProblem } from '../../engine/save-problem.ts';
import type { Advice, Tally } from '../../features/learn/report.ts';
import type { BackupProblem } from '../../records/backup.ts';
import type { SimulationProblem } from '../../simulation/problem.ts';
import { count, list, number, percent, word } from './grammar.ts';
import { cards } from './table.ts';

export const help = {
  clock: {
    turn: 'Twelve piles stand round the clock, and one in the centre. Turn the top card of the centre.',
    slide: 'Slide it face up under the pile at its hour. Turn the top card of that pile, and go on.',
    courts: 'An Ace is 1, a Jack is 11 and a Queen is 12. Kings go to the centre.',
    kings: 'The first three Kings do no harm. The fourth ends the game: you win if it is the very last card.',
    input:
      'Tap the card or its hour, drag it there, or press Space. There is nothing to decide, and one deal in 13 comes out.',
  },
  real: {
    title: 'Play with real cards',
    previous: 'Previous',
    next: 'Next',
    again: 'Start again',
    stepOf: (step: number, steps: number): string => `${step} of ${steps}`,
    steps: {
      shuffle: {
        title: 'Shuffle well',
        words:
          'Take a pack of 52 cards, without jokers. Spread them face down and swirl them for a full minute, or riffle them at least seven times.',
      },
      firstRound: {
        title: 'Deal once round the clock',
        words:
          'Picture a clock on the table. Deal one card face down at each hour, from 1 o’clock round to 12. Then deal one to the centre.',
      },
      otherRounds: {
        title: 'Deal three more rounds',
        words:
          'Go round in the same way until the pack is used up. You now have 13 piles of four cards, all face down.',
      },
      firstCard: {
        title: 'Turn the centre’s top card',
        words:
          'Its number is its hour, so this Three belongs at 3 o’clock. An Ace is 1, a Jack is 11 and a Queen is 12. Suits do not matter.',
      },
      slide: {
        title: 'Slide the card under its hour',
        words:
          'The Three goes face up under the pile at 3, with one end showing. Turn that pile’s top card, and go on. This Jack goes to 11.',
      },
      king: {
        title: 'A King goes to the centre',
        words:
          'Slide it under the centre pile, and turn that pile’s top card. The first three Kings do no harm. Only the fourth ends the game.',
      },
      lost: {
        title: 'The fourth King comes early: you lose',
        words:
          'If any card is still face down, the game is lost. Your score is the hours struck: those with all four cards face up.',
      },
      won: {
        title: 'The fourth King comes last: you win',
        words:
          'Every card is face up at its hour, and the clock strikes twelve. The pack is now sorted, so shuffle well before you play again.',
      },
    },
  },
  guide: 'Full rules, to read or print',
  keysTitle: 'Keys',
  space: 'Space',
  enter: 'Enter',
  keys: {
    hear: 'Hear the card again, or deal again at the end',
    move: 'Move from pile to pile',
    press: 'Press that pile',
    button: 'Press the button in focus',
    reach: 'Go to the piles, where Space and Enter press a pile',
    list: 'This list',
  },
  credits: 'Court figures by Adrian Kennard. Your games stay on this device.',
  licences: 'Licences',
};

// How to play Kingmaker.
export const coaching = {
  help: {
    wait: 'An hour waits for the hours on its cards, and turns gold when all of those are gold. Turn all twelve gold.',
    crown: 'Tap an hour to crown it: it is gold at once, and the gold spreads. Tap it again to take the King back.',
    loop: 'Hours that wait for each other make a loop, and every loop needs a King. You have just enough, so look for where loops cross.',
    trace:
      'Choose Trace, press an hour and follow its cards, or drag from hour to hour. A path that comes back is kept as a loop, and its mark stands at each of its hours.',
    tools: 'Rule out crosses off an hour that needs no King. So does a right click, or a long press.',
    flawless:
      'A solve is flawless with no hint and no King taken back. Tracing and ruling out are free, and there is no time limit.',
    why: 'A crown is a King at the bottom of that pile. With every hour gold, Clock comes out whichever way round the shown cards lie.',
  },
};

/** The static pages: what they say beyond How to play. Only the build reads this, so the app never downloads it. */
export const guide = {
  title: (game: string): string => `How to play ${game}`,
  otherGames: 'Rules of the other games',
  languages: 'Languages',
  clock: {
    title: 'How to play Clock Solitaire (Clock Patience)',
    lead: 'Clock is a card game for one, laid out like a clock face. Send every card to its hour before the fourth King turns up. There is nothing to decide, and one game in 13 is won.',
    need: 'What you need',
    needs: 'One ordinary pack of cards, and a clear space about 60 cm (2 feet) across.',
    deal: 'Shuffle and deal',
    play: 'Play',
    samePile: 'If a card belongs to the pile that it came from, slide it under that pile and turn the next one.',
    end: 'How it ends',
    onlyFourth:
      'Some rule sheets say that any King ends the game. That is a mistake: only the fourth does. A face-down card does not count, even if it lies at its own hour. There is no second deal.',
    odds: 'The odds',
    oddsAre: 'Exactly 1 game in 13 is won, which is about 7.7%. Half of all players have a win by their ninth game.',
    oddsWhy:
      'The card that you turn is equally likely to be any card that you have not seen. So playing is just like turning over a shuffled pack until the fourth King. You win if the last card of that pack is a King, and 4 of the 52 cards are Kings.',
    tidy: 'Tips for a tidy table',
    tips: [
      'Mark 12, 3, 6 and 9 before you deal, and the circle will be even.',
      'Let the face-up cards stick out on the side away from the centre, so that you can see which pile is which.',
      'Print this page for thirteen hour markers to cut out.',
    ] as readonly string[],
    child: 'Playing with a child',
    withChild:
      'Clock needs no reading, and nobody can make a bad move. Let the child count the pips and find each hour. At the end, count the hours struck together. For a shorter game, deal only one or two suits: the last King ends it, and the odds stay the same.',
    childOnScreen: 'Learn: lessons on screen for a child',
    peek: 'A house rule: peeking',
    peeking:
      'The bottom cards decide the game, so look at them before you start, and find the Kings. Each bottom card points to a pile. Follow them from hour to hour: if every hour leads to a King, you will win. If some go round in a loop, exchange Kings with bottom cards until no loop is left. Every deal can be won this way.',
    history: 'Names and history',
    historyIs:
      'Clock is also called Clock Patience, and sometimes Travellers, Hidden Cards, Sundial or Four of a Kind. British books have had it since the 19th century, and it taught the ranks to children who could not yet read. Travellers is traditionally laid out in rows.',
    grandfather: 'Is it the same as Grandfather’s Clock?',
    grandfatherDiffers:
      'No, though Clock is often called that. Grandfather’s Clock is a game of skill with every card face up. Twelve cards make the clock face, and you build on them in suit from eight columns. About 98% of its deals can be won.',
    markers: 'Hour markers to cut out',
    markersHow: 'Lay them out like a clock, with the crown in the centre, and deal beside them.',
  },
};

/** The menu: each game's two lines on the shelf, how far the player has come in it, and the menu's groups. */
export const shelf = {
  clock: { about: 'Turn each card to its hour before the fourth King comes.', odds: 'Won 1 time in 13' },
  kingmaker: {
    about: 'A puzzle: crown just the right hours, and turn all twelve gold.',
    odds: '60 levels, and a new puzzle every day',
  },
  peek: {
    about: 'See the bottom cards, and move the Kings so the clock comes out.',
    odds: 'Can always be won',
  },
  ferris: {
    about: 'Race the countdown to save the riders.',
    odds: 'Won 1 time in 3, if you are quick',
  },
  watch: { about: 'Clock with one second chance.', odds: 'Won 37% of the time with the best choice' },
  grandfather: {
    about: 'A game of skill with every card face up. Clock often goes by this name, but this is another game.',
    odds: '98% of deals can be won',
  },
  learn: 'For a child, with nothing to read',
  calm: 'A bedside clock that plays by itself',
  todayWaiting: 'The day’s Clock and puzzle',
  todayDone: 'Done for today',

  levels: (solved: number, levels: number): string => `${solved} of ${levels} levels`,
  wonOf: (won: number, played: number): string => `Won ${number(won)} of ${number(played)}`,
  stickers: (won: number, all: number): string => `${won} of ${all} stickers`,

  menu: {
    inProgress: 'In progress',
    moreToPlay: 'More to play',
    levels: 'Kingmaker levels',
    rules: 'Rules',
    numbers: 'Results and odds',
    app: 'This app',
    moves: (moves: number): string => count(moves, 'move'),
    showAll: (games: number): string => `Show all ${number(games)}`,
  },
};

export const settings = {
  title: 'Settings',
  theme: 'Table',
  themes: { system: 'Automatic', light: 'Light', dark: 'Dark', contrast: 'High contrast' },
  back: 'Card backs',
  backs: { navy: 'Navy', claret: 'Claret', plum: 'Plum', teal: 'Teal' },
  layout: 'Layout',
  layouts: { dial: 'Clock face', rows: 'Travellers (rows)' },
  sound: 'Sound',
  chance: 'Show the chance of winning',
  fourColours: 'Four-colour deck',
  largeIndices: 'Large indices',
  lessMotion: 'Reduce motion',
  letterKeys: 'Letter and number keys',
  language: 'Language',
};

export const sharing = {
  share: 'Share',
  title: 'Share this deal',
  message: 'Message and link',
  code: 'QR code of the link',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'The message is selected, ready for you to copy.',
  localOnly: 'This link opens only on this computer.',
  tellEnding: 'Say how it ended',
  invitation: 'Will it come out for you?',
  scored: (exchanges: number, par: number): string => `I solved it in ${count(exchanges, 'exchange')}. Par is ${par}.`,
};

const NEWER = 'This was saved by a newer version of Clock Solitaire. Update, then try again.';

export const saves = {
  problem(problem: SaveProblem): string {
    switch (problem.kind) {
      case 'not-a-save':
        return 'This is not a saved game.';
      case 'newer':
        return NEWER;
      case 'damaged':
        return `The saved game is damaged: "${problem.field}" is missing or wrong.`;
      case 'illegal-saved-move':
        return `The saved game is damaged: move ${problem.place}, "${problem.move}", is not a legal move.`;
    }
  },
  backupProblem(problem: BackupProblem): string {
    switch (problem.kind) {
      case 'not-a-backup':
        return 'This is not a Clock Solitaire backup. Choose the .json file that you exported.';
      case 'cut-short':
        return 'This backup is cut short or damaged. Nothing was imported.';
      case 'too-large':
        return 'This file is over 64 MB, so it is not one of our backups.';
      case 'newer':
        return NEWER;
      case 'damaged-backup':
        return `This backup's "${problem.field}" is missing or wrong. Nothing was imported.`;
      case 'damaged-game':
        return `Game ${number(problem.place)} of this backup is damaged. Nothing was imported.`;
    }
  },
};

/** Today and the album. */
export const today = {
  sameForAll: 'The same cards for everyone',
  grade: (grade: number, grades: number): string => `A puzzle, grade\u00a0${grade}\u00a0of\u00a0${grades}`,
  carryOn: 'Carry on',
  underWay: 'Under way',
  played: 'Played',
  run: (days: number): string => (days === 1 ? 'One day played' : `${count(days, 'day')} running`),
  longestRun: (days: number): string => `Longest run: ${count(days, 'day')}`,
  newEachDay: 'A new clock and puzzle each day.',
  share: 'Share today',
  earlier: 'Earlier month',
  later: 'Later month',

  album: (found: number, faces: number): string => `Album: ${found} of ${faces}`,
  albumAbout:
    'Clock has thirteen endings, all equally likely, and each has a face. The first play of a random deal, or of a day’s, earns one.',
  filled: (games: number): string => `You filled the album in ${count(games, 'game')}. It takes 41 on average.`,
  notFound: 'Not found yet',
  /** By the hours struck, from none. */
  faces: 'Moon,Sun,Alarm,Station,Fob watch,Flower,Helm,Mantel,Teapot,Tower,Owl,Star,Cuckoo'.split(
    ',',
  ) as readonly string[],
  newFace: (name: string): string => `New: ${name}`,
  firstFace: (name: string): string => `First face: ${name}`,
  firstFaceAbout: 'Each ending has its own. Collect all 13 in the album.',
  noFace: { replay: 'A replay earns no face', chosen: 'A chosen deal earns no face', early: 'No face until its day' },
  noWinYet: (game: number): string => `Game ${number(game)}, and no win yet.`,
  wonByNow(share: number): string {
    if (Math.abs(share - 0.5) < 0.02) return 'Half of all players have won by now.';
    return `${share > 0.99 ? 'Nearly all' : `${percent(share)} of all`} players have won by now.`;
  },
  sinceWin: (games: number): string => `${count(games, 'game')} since your last win.`,
  wonSoFar: (won: number, played: number): string => `${count(won, 'win')} in ${count(played, 'game')}.`,
  yourLuck: 'See your luck',
  chooseFace: 'Press a face to put it on your clock, and again to take it off.',
  onClock: 'On your clock',
  toPuzzle: 'The day’s puzzle',
};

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
  solved: 'Solved',
  flawless: 'Flawless',
  atPar: 'Won in par',
  leftOut: {
    played: 'Each deal counts once, by its first ending. Replays and games in progress are left out.',
    faces: 'Faces come from random deals and deals of the day.',
    atPar: '“Won in par” leaves out wins with help.',
    solved: 'Each puzzle counts once, by its best result, replays included.',
  },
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
  resumeGame: 'Go on with this game',
  unreadable: 'This game cannot be read.',

  backup: 'Backup',
  backupAbout:
    'Your games, classes and children are kept only in this browser. A backup keeps them safe. Importing one on another device adds to what is there.',
  exportBackup: 'Export backup',
  exportCsv: 'Export history as CSV',
  importBackup: 'Import backup',
  working: 'Checking the games…',
  exported: (files: number): string => `Exported ${count(files, 'file')}.`,
  exportedPartly:
    'It holds only what was done since this page was opened, because the browser will not open what is saved.',
  imported: {
    added: (games: number): string => `Games added: ${number(games)}.`,
    advanced: (games: number): string => `Taken further: ${number(games)}.`,
    kept: (games: number): string => `Kept as they were: ${number(games)}.`,
  },
  importedDocuments: (amount: number): string => `Classes and children brought up to date: ${number(amount)}.`,
  otherSettings: 'The backup has other settings.',
  takeSettings: 'Use its settings',
  settingsTaken: 'The settings are now those of the backup.',
  timedOut: 'Time ran out',
  blewUp: (gondola: number): string => `Gondola ${gondola} blew up`,
  failed: 'That did not work: storage may be full or blocked.',
  erase: 'Erase everything',
  eraseWarning:
    'This erases everything in this browser: every game and result, the album, the days and levels, the classes and their tallies, the children with their lessons and stickers, a deck being entered, and the settings. It cannot be undone.',
  keep: 'Keep everything',
  erased: 'Everything has been erased.',
};

export const calm = {
  about: 'The clock plays by itself. Any key or tap brings the controls back.',
  showControls: 'Show the controls',
  goOn: 'Go on',
  leave: 'Leave',
  timer: 'Sleep timer',
  minutes: (minutes: number): string => (minutes ? `${minutes} min` : 'Off'),
  darkIn: (minutes: number): string => `Dark in ${minutes} min`,
  keepLit: 'Tap to keep the screen on',
  offer: 'Tap for a sleep timer',
  goodNight: 'Good night.',
};

const MOST_NAMED = 6;

function wrongCards({ cards, repeated, missing }: Extract<DeckProblem, { kind: 'wrong-cards' }>): string {
  const size = cards === 52 ? '' : `This deck has ${count(cards, 'card')}, not 52. `;
  const faults = repeated
    .slice(0, MOST_NAMED / 2)
    .map(({ card, times }) => `${card} appears ${times === 2 ? 'twice' : `${times} times`}`);
  if (missing.length > 0 && missing.length <= MOST_NAMED)
    faults.push(`${faults.length ? 'and ' : ''}${list(missing)} ${missing.length > 1 ? 'are' : 'is'} missing`);
  return `${size}${faults.join(', ')}${faults.length ? '.' : ''}`.trim();
}

function cause(problem: DeckProblem): string {
  switch (problem.kind) {
    case 'no-deck':
      return 'There is no deck here.';
    case 'not-text':
      return 'This is not a text file, or it is UTF-16 with no byte-order mark. Save it as plain text or CSV, in UTF-8.';
    case 'long-paste':
      return 'This is too long: the limit is 1 MB.';
    case 'long-line':
      return 'This line is too long: the limit is 1 MB.';
    case 'long-json':
      return 'This JSON is too large: the limit is 64 MB, and less for millions of small items. Write one deck to a line.';
    case 'deep-json':
      return 'This JSON is nested too deep: the limit is 64 levels.';
    case 'bad-json':
      return 'This JSON is broken or cut short.';
    case 'no-cards-in-json':
      return 'This JSON has no "deck" or "cards".';
    case 'open-quote':
      return 'A quotation mark opens a cell here, and is not closed where that cell ends. Close it, or take it out.';
    case 'unsorted':
      return `"${problem.heading}" numbers the rows, but "${problem.word}" is not the next number. Sort the rows by it, or take it out.`;
    case 'needs-suits':
      return 'This game needs suits, and the deck has only ranks.';
    case 'uneven-pile':
      return 'A pile must have four cards.';
    case 'stray-mark':
      return 'A lone # ends a UVa file, which lists the bottom card first. Choose the order and try again.';
    case 'unknown-card':
      return `"${problem.word}" is not a card. Write cards as AS, 10H or Queen of Clubs.`;
    case 'joker':
      return `"${problem.word}" is a joker. Take the jokers out.`;
    case 'knight':
      return `"${problem.word}" is a Knight, which this deck does not have.`;
    case 'numbering':
      return `"${problem.word}" suggests a numbering such as 0–12 or 1–52. Number ranks from 1 (Ace) to 13 (King).`;
    case 'no-suit':
      return `"${problem.word}" has no suit, but other cards do.`;
    case 'misnumbered':
      return `"${problem.word}" is neither a card nor the next number. Keep numbered rows and columns in order.`;
    case 'left-over':
      return `"${problem.word}" is left over beside a whole deck.`;
    case 'wrong-cards':
      return wrongCards(problem);
  }
}

export const decks = {
  label: 'Type or paste 52 cards',
  openFile: 'Open a file',
  order: 'Order',
  orders: { 'top-first': 'Top card first', 'bottom-first': 'Bottom card first', piles: "Pile by pile, from 1 o'clock" },
  understood: 'Cards read',
  repeated: (card: string): string => `${card}, repeated`,
  notACard: (word: string): string => `${word}, not a card`,
  noSuit: (rank: string): string => `${rank}, no suit`,
  tap: (place: number): string => `Tap card ${place}`,
  place: (place: number, card: string): string => `Card ${place}: ${card}`,
  gap: 'empty',
  earlierPlace: 'Earlier card',
  laterPlace: 'Later card',
  remove: 'Remove',
  insert: 'Add one before',
  putIn: (place: number, card: string): string => `Make card ${place} the ${card}`,
  suits: { C: 'Clubs', D: 'Diamonds', H: 'Hearts', S: 'Spades' },
  takeBack: 'Take back',
  clear: 'Start again',
  missing: 'Missing',
  soFar: (cards: number): string => `${cards} of 52 cards.`,
  whole: 'All 52 cards are here.',
  several: (decks: number): string => `This is the first of ${count(decks, 'deck')}.`,
  ranksOnly: "The suits will be made up. Grandfather's Clock needs suits of your own.",
  noPuzzle: 'Kingmaker cannot be won with this deck: it would need five Kings or more.',
  problem: (problem: DeckProblem): string =>
    ('line' in problem ? `line ${problem.line}: ` : '') + causesOf(problem).map(cause).join(' '),
  notice(notice: DeckNotice): string {
    switch (notice.kind) {
      case 'uva':
        return 'The closing # marks a UVa file, so it was read bottom card first.';
      case 'maybe-uva':
        return 'This could be a UVa file, which lists the bottom card first. It was read top card first.';
      case 'maybe-piles':
        return 'Thirteen rows of four could be piles. They were read as a deck, not as piles.';
      case 'commented':
        return `Line ${notice.line} has cards, but was skipped: # begins a comment.`;
      case 'after-end':
        return `The # on line ${notice.line} ends the input, so the cards after it were not read.`;
      case 'reordered':
        return `"${notice.word}" may give another order. The rows were read as they stand.`;
      case 'rival':
        return `The cards were read from "${notice.read}", not from "${notice.other}", which differs.`;
      case 'skipped':
        return `Line ${notice.line} was skipped: it is not cards.`;
    }
  },
};

const time = (hour: number) => `${word(hour)} o'clock`;

function advice(next: Advice): string {
  switch (next.kind) {
    case 'begin':
      return 'Start a lesson, or lay out a real Ace, Two, Three and Four and count their pips together.';
    case 'follows':
      return `Your child follows the light so far, so hold up real cards from Ace to ${cards.rank(next.hours)} and ask where each goes on a clock.`;
    case 'guesses':
      return `Your child seems to be guessing, so sit together and count the pips on real cards from Ace to ${cards.rank(Math.min(10, next.hours))}.`;
    case 'mixes':
      return `Your child mixes up ${cards.rank(next.rank)} and ${cards.rank(next.other)}, so lay the two real cards side by side and find what differs.`;
    case 'practise':
      return `Your child needs practice with the ${list(next.ranks.map(cards.rank))}: find those cards in a real pack, and put each in its place on a clock.`;
    case 'early':
      return 'It is too early to tell, so play another lesson or two.';
    case 'continue':
      return `Your child found ${next.alone} of the last ${next.cards} cards alone, so keep playing, a little each day.`;
    case 'well':
      return `It is going well, so play again tomorrow, and let your child lay real cards from Ace to ${cards.rank(next.hours)} round a plate like a clock.`;
    case 'done':
      return 'Your child knows every card, so deal a real pack round the table and play Clock together.';
  }
}

export const learn = {
  // For the parent.
  about: 'For a child who cannot read yet. Press Start and hand it over.',
  start: 'Start',
  resume: 'Go on',
  help: 'Show the way',
  helps: { fading: 'Less and less', always: 'Always', later: 'After a pause or miss', never: 'No help' },
  suits: 'Suits',
  comesOut: 'A game that comes out',
  arranged: 'Arranged game',
  noVoice: 'This device has no voice for this language, so pictures and chimes show the way.',
  grownUps: 'For grown-ups',
  gate: 'Press the answer:',
  handOver: "Child's screen",
  choices: 'Choices',
  soundOn: 'Turn the sound on',
  who: 'Someone else’s turn',
  addChild: 'Add a child',
  removeChild: 'Remove this child',
  picture: 'Picture',
  lessons: 'Lessons',
  voice: 'Voice',
  listen: 'Listen',
  silent: 'No voice',
  doubtfulVoice:
    "This device lists voices that may not be installed. Pick one and listen: if it sounds English, install the language in the device's text-to-speech settings.",
  silentMode: 'On an iPhone, Silent Mode mutes the chimes.',
  progress: 'Progress',
  next: 'What to do next',
  alwaysShown: 'The way is set to be shown always, so no card can be found alone until you change that.',
  pictures: {
    fox: 'Fox',
    panda: 'Panda',
    frog: 'Frog',
    rabbit: 'Rabbit',
    lion: 'Lion',
    monkey: 'Monkey',
    koala: 'Koala',
    unicorn: 'Unicorn',
  },
  verdicts: {
    known: 'Knows it',
    learning: 'Getting there',
    practise: 'Needs practice',
    guided: 'Follows the light',
    unmet: 'Not tried yet',
  },
  advice: (next: Advice): string => advice(next),
  alone: (right: number, tries: number): string => `Alone: ${right} of ${tries}`,
  guided: (cards: number): string => `With the light: ${cards}`,
  judged: (run: number): string =>
    `“Alone” means right at the first press, with nothing lit. Every wrong press is counted, lit or not. “Knows it” takes ${word(run)} cards in a row found alone, in more than one lesson, with no other card sent to that hour.`,
  stickers: (won: number): string => `Sticker clock: ${won} of 13 stickers`,
  clock: 'Clock',
  clocks: { path: 'Grows with the child', all: 'All twelve hours' },
  aboutGrowing: 'Your child begins on a clock of four hours. It grows by two hours at a time as those are learnt.',
  children: 'Children',
  choicesFor: (name: string): string => `Choices for ${name}`,
  playOn: 'Play on',
  remove: 'Remove',
  keep: 'Keep',
  removeChildQuestion: (name: string): string => `Remove ${name}?`,
  removeChildEffect: (lessons: number, stickers: number): string =>
    `This child goes, with ${count(lessons, 'lesson')}, ${count(stickers, 'sticker')} and all prizes. The same happens on any device that imports a backup from here. It cannot be undone.`,
  aboutMakingOne: 'A child who has played on two devices is listed twice after an import. You can make the two one.',
  sameAs: (name: string): string => `Same child as ${name}`,
  makeOne: 'Make them one',
  keepApart: 'Keep them apart',
  makeOneQuestion: (kept: string, other: string): string => `Are ${kept} and ${other} the same child?`,
  makeOneEffect: (kept: string, other: string): string =>
    `${kept} gets all the lessons, stickers and prizes of ${other}, and ${other} is no longer listed. It cannot be undone.`,
  removeLesson: (when: string): string => `Remove the lesson of ${when}`,
  removeLessonQuestion: 'Remove this lesson?',
  removeLessonEffect:
    'It will no longer count in the report, and its prize goes with it. Stickers stay. It cannot be undone.',
  unfinished: (when: string): string => `${when}, unfinished`,
  allLessons: 'Show all lessons',
  noTries: 'No record of the cards, so it counts for nothing here.',
  soFar: (lessons: number, hours: number): string => `Lessons so far: ${lessons}. The clock has ${word(hours)} hours.`,
  wrongPresses: (presses: number): string => `Wrong presses: ${presses}`,
  tally: ({ alone, cards, wrongPresses }: Tally): string =>
    `Found alone: ${alone} of ${count(cards, 'card')}. Wrong presses: ${wrongPresses}.`,
  prizes: (won: number): string => `Prizes: ${won}`,

  // Spoken to a small child by a synthetic voice.
  hello: "Let's play!",
  begin: 'Press the card in the middle.',
  where: 'Where does it go?',
  ask: (rank: number): string => `${cards.rank(rank)}. ${learn.where}`,
  way: (rank: number): string => `${cards.rank(rank)} goes to ${rank === KING ? 'the middle' : time(rank)}.`,
  name: (rank: number): string => `${cards.rank(rank)}.`,
  count: "Let's count.",
  countOn: "Let's count on from ten.",
  /** One step of counting aloud, from 1 to 12. */
  number: (number: number): string => word(number),
  crown: 'Look for the crown.',
  time: (hour: number): string => `It's ${time(hour)}!`,
  sticker: (rank: number): string => `A sticker for ${rank === KING ? 'the King' : time(rank)}!`,
  wellDone: 'Well done!',
  prize: 'Here is a prize for you!',
  grown: 'Look! Your clock has grown!',
  sleepy: 'The owl is sleepy. All done for now!',
  finishedAll: 'You finished the whole clock!',
  finished(hours: number): string {
    if (hours === 0) return 'The King is home.';
    return hours === 1 ? 'You finished one hour!' : `You finished ${word(hours)} hours!`;
  },
  again: 'Play again',
};

function duration(seconds: number): string {
  if (seconds < 100) return count(Math.ceil(seconds), 'second');
  return seconds < 6000 ? count(Math.round(seconds / 60), 'minute') : count(Math.round(seconds / 3600), 'hour');
}

const shuffled = (method: Method, times: number) => count(times, method === 'riffle' ? 'riffle' : 'overhand shuffle');

/** The laboratory. Shares that come as strings are already percentages, with as many decimals as they deserve. */
export const odds = {
  title: 'The odds',
  steps: {
    try: 'Try it',
    length: 'How close do games get?',
    wait: 'How long until I win?',
    why: 'Why?',
    class: 'Our class',
    shuffle: 'Hand shuffles',
  },
  labels: {
    games: 'Games',
    wins: 'Wins',
    from: 'First deal',
    deal: 'Deal',
    rate: 'Share won',
    low: 'Band, from',
    high: 'Band, to',
    turned: 'Cards turned',
    share: 'Share of games',
    exact: 'Exact chance',
    within: 'Chance of a win',
    order: 'Order',
    card: 'Card',
    hour: 'Hour',
    target: 'Points to',
    shuffles: 'Shuffles',
  },
  table: 'As a table',
  formula: 'The mathematics',
  copyLink: 'Copy link',
  copied: 'Link copied.',
  link: 'Link to this experiment',
  download: 'Download CSV',

  playGames: 'Play this many new games',
  chooseDeals: 'Choose the deals',
  run: 'Play',
  stop: 'Stop',
  starting: 'Dealing…',
  stopped: 'Stopped early. These games still count.',
  failed: 'The games could not be played. Reload the page and try again.',
  deals: (first: number, last: number): string => `Deals ${number(first)} to ${number(last)}`,
  result: (wins: number, games: number): string => `${count(wins, 'win')} in ${count(games, 'game')}`,
  agrees: (exact: string): string => `That fits 1 in 13, which is ${exact}.`,
  disagrees: (exact: string): string =>
    `That is unusually far from 1 in 13, which is ${exact}. About one run in 20 is, just by luck.`,
  interval: (low: string, high: string): string => `From these games alone, the chance is probably ${low} to ${high}.`,
  oneIn13: '1 in 13',
  band: 'The usual band: 19 runs in 20',
  magnified: 'The end of the band, magnified',
  rateChart: 'The share of games won, as more are played',
  tiles: 'Each tile is a game, and shows how many cards were turned. Choose one to play it yourself.',
  tile: (deal: number, turned: number): string =>
    `${turned} cards turned, ${turned === 52 ? 'won' : 'lost'}: deal ${number(deal)}`,
  tryFormula:
    'The band holds the results that the exact binomial test calls usual. After n games it is close to p ± 1.96 × √(p(1 − p)/n), where p = 1/13. A hundred times the games makes it ten times narrower. The likely range for the chance is Clopper and Pearson’s 95% interval.',
  progress: (games: number, secondsLeft: number): string =>
    `${count(games, 'game')} played. About ${duration(secondsLeft)} to go.`,

  meanTurned: (games: number): string => `Cards turned, on average, in ${count(games, 'game')}`,
  nearMiss: (share: number, least: number): string =>
    `Losing narrowly is normal: ${percent(share)} of all games turn ${least} cards or more. The exact average is 42.4.`,
  lengthChart: 'Games by the number of cards turned',
  lost: 'Lost',
  won: 'Won',
  lengthFormula:
    'A game turns exactly k cards when one King is in place k and the other three come earlier. The chance is C(k − 1, 3) / C(52, 4).',

  within: (games: number): string => `The chance of a win within ${count(games, 'game')}`,
  waits: (half: number, most: number, nearlyAll: number): string =>
    `Half of all players win within ${half} games, 9 in 10 within ${most}, and 99 in 100 within ${nearlyAll}.`,
  neverDue: 'A win is never due. After any number of losses, the next game is still 1 in 13.',
  waitFormula:
    'Losing n games in a row has chance (12/13)ⁿ, so a win within n has chance 1 − (12/13)ⁿ. The average wait is 13 games.',

  show: 'Show',
  aWin: 'A win',
  aLoss: 'A loss',
  openDeal: 'Play this deal',
  line: 'The cards in a line',
  lineProof: [
    'Lay the cards in a line as you turn them. Each could be any card you have not seen, so the line is just a shuffled pack.',
    'The game stops at the fourth King. You win only if that King is the last of all 52 cards.',
    'One shuffled pack in 13 ends with a King.',
  ] as readonly string[],
  lineResult: (turned: number): string =>
    turned === 52 ? 'Here the fourth King is the last card: a win.' : `Here the fourth King is card ${turned}: a loss.`,
  lineFormula: 'The last card is equally likely to be any of the 52, and four are Kings: 4/52 = 1/13.',
  arrows: 'The arrows',
  arrowsProof: [
    'Draw an arrow from each hour to where its bottom card belongs.',
    'Hours in a loop wait for each other for ever. You win exactly when there is no loop.',
    'One deal in 13 has no loop, so these twelve cards decide the game before it starts.',
  ] as readonly string[],
  arrowsResult: (loops: number): string =>
    loops === 0
      ? 'Here every hour leads to the centre: a win.'
      : `Here the arrows make ${count(loops, 'loop')}: a loss.`,
  arrowsFormula:
    'Count by inclusion and exclusion over loops. Sets of loops through two or more hours cancel out, which leaves only the hours that point to themselves: 1 − 12 × 4/52 = 1/13.',

  classIntro: 'Play with real cards, add up everyone’s games, and type in the totals.',
  savedTallies: 'Or check a tally from the lesson:',
  howToWrite: 'Write it in digits, such as 2500, or as 3 million.',
  check: 'Check',
  fair: 'A fair shuffle explains this',
  tooMany: 'That is unusually many wins',
  tooFew: 'That is unusually few wins',
  usual: (games: number, low: number, high: number): string =>
    `In ${count(games, 'game')}, a fair shuffle usually gives from ${number(low)} to ${count(high, 'win')}.`,
  tail(wins: number, side: 'none' | 'fewer' | 'more' | 'all', chance: number): string {
    const event =
      side === 'none' ? 'no wins at all' : side === 'all' ? 'winning every game' : `${count(wins, 'win')} or ${side}`;
    return `The chance of ${event} is ${chance < 0.001 ? 'under 0.1%' : percent(chance, 1)}.`;
  },
  unusual: 'It may be luck. Or check the shuffling, and that each game stopped at the fourth King.',
  classChart: 'The chance of each number of wins',
  usualWins: 'Usual',
  rareWins: 'Unusual',
  ourWins: 'Your result',
  classFormula:
    'This is the exact binomial test. The chance of k wins in n games is C(n, k) × (1/13)ᵏ × (12/13)ⁿ⁻ᵏ. A result is unusual if it lies in the lowest or highest 2.5%.',
  notLuck: 'That is too far out to put down to luck. Check the shuffling, the counting and the rules.',
  seeShuffles: 'See what a poor shuffle does.',

  teach: 'Teach this to a class',
  stepper: {
    back: 'One step back',
    forward: 'One step on',
    play: 'Run to the end',
    pause: 'Pause',
    again: 'Run from the start',
  },
  bottomCards: 'These are the twelve bottom cards.',
  arrow: (hour: number, card: Card): string =>
    `The ${cards.card(card)} at ${cards.hour(hour)} points to ${cards.hour(rankOf(card))}.`,

  shuffles: {
    intro: 'A finished game leaves the pack sorted. What if it is then shuffled only a little?',
    method: 'Way of shuffling',
    methods: { riffle: 'Riffles', overhand: 'Overhand' },
    pack: 'The pack at first',
    packs: { ranks: 'Aces first', reversed: 'Kings first', suits: 'In suits' },
    chart: 'Games won, by the number of shuffles',
    fair: 'A fair shuffle: 1 in 13',
    wonAfter: (method: Method, times: number): string =>
      times ? `Won after ${shuffled(method, times)}` : 'Won with no shuffle',
    mixing: (method: Method, times: number): string =>
      `${times ? `After ${shuffled(method, times)}` : 'The sorted pack'}. Kings are gold.`,
    morals: {
      riffle: 'It takes about seven riffles to bring the game close to 1 in 13.',
      overhand: 'Overhand shuffles leave neighbours together. Even ten are far from enough.',
    },
    notCharted: (asked: string): string => `The link asks for “${asked}”, which is not on this chart.`,
    formula: (games: number): string =>
      `Each bar is ${number(games)} games. A riffle is Gilbert, Shannon and Reeds’s: cut by the binomial law, and drop cards from each half in proportion to its size. An overhand shuffle cuts each gap with chance 1/5, and reverses the order of the packets.`,
  },

  problem(problem: SimulationProblem): string {
    switch (problem.kind) {
      case 'bad-games':
        return `The number of games must be a whole number from 1 to ${number(problem.most)}.`;
      case 'bad-first-deal':
        return `The first deal must be a whole number from 1 to ${number(problem.most)}.`;
      case 'past-last-deal':
        return `So many games would run past the last deal, which is ${number(problem.most)}.`;
      case 'bad-wins':
        return 'The number of wins must be a whole number, 0 or more.';
      case 'more-wins-than-games':
        return 'There cannot be more wins than games.';
      case 'no-exact-odds':
        return 'No exact odds are known for this game. Simulate it for an estimate.';
    }
  },
};

/** The class lesson. Nothing that shows before its fourth step, or on the pupils' sheet, may give the chance of a win. */
export const lesson = {
  title: 'Class lesson',
  steps: { guess: 'Guess', play: 'Play', tally: 'Tally', reveal: 'Reveal', why: 'Why', shuffle: 'Shuffle' },
  headings: {
    game: 'One game of Clock',
    guess: 'How often do you think it is won?',
    deal: 'How to deal and play',
    play: 'Your turn: play three games',
    tally: 'How many hours did you strike?',
    reveal: 'Who was right?',
    toy: 'A toy clock',
    line: 'The cards in a line',
    arrows: 'The arrows',
    verdict: 'Did we shuffle well enough?',
    mixing: 'How much is enough?',
  },
  notes: {
    game: 'Print both sheets first. Go on with → or a clicker; N hides these notes. The class calls out where each card goes. Ask: did we make any choices?',
    guess:
      'Everyone writes a guess on the sheet. Take a show of hands, and tap the nearest column once for each pupil.',
    deal: 'Hand out the packs, without jokers. Deal one together. The usual slip is to stop at the first King: only the fourth ends the game.',
    play: 'Three games each, or more in pairs. A finished game leaves the pack sorted, so insist on a real shuffle every time.',
    tally:
      'Pupils call out their scores. For each game, tap its column or press the key under it: Q is a win. Backspace undoes.',
    reveal:
      'Before each press, ask what the bars will do. A hundred games are bumpy for the computer too. Then count the bars together.',
    toy: 'Play the two smallest deals aloud. Ask for a prediction before each new clock. More hours change the chance; more suits do not.',
    line: 'This is the proof, on the game from the start. Ask: which card must come last, and how many of the 52 will do?',
    arrows:
      'A second view, if there is time. An hour’s bottom card comes out last, so the pile that it points to has to wait for it.',
    verdict:
      'One fair class in 20 or so gets an unusual result. A usual one does not prove good shuffling: it only fails to disprove it.',
    mixing:
      'Ask how each pupil shuffled, and compare riffles with overhand shuffles. Close with the last two questions on the sheet.',
  },
  span: (from: number, to: number): string => `${from}–${to} min`,
  next: 'Next',
  back: 'Back',
  leave: 'Leave the lesson',
  showNotes: 'Teacher’s notes',
  fullScreen: 'Full screen',
  undo: 'Undo',
  redo: 'Redo',
  undone: (what: string): string => `Undone: ${what}.`,
  oneIn: (games: string): string => `1 in ${games}`,
  noGames: 'Tally your games to see where they fall.',

  game: {
    aim: 'Each card goes to its hour. An hour strikes when all four of its cards are home. Strike all twelve before the fourth King, and you win.',
    over: (hours: number): string => `The fourth King! We struck ${count(hours, 'hour')}, and lost.`,
  },
  guess: {
    axis: 'One game in …',
    total: (guesses: number): string => count(guesses, 'guess', 'guesses'),
  },
  rules: {
    deal: 'Deal face down: once round the clock, then one to the centre. Do that four times.',
    turn: 'Turn the centre’s top card. Slide it face up under its hour. Turn that pile’s top card, and go on.',
    courts: 'An Ace is 1, a Jack is 11 and a Queen is 12. Kings go to the centre.',
    kings: 'The first three Kings do no harm. The fourth ends the game.',
  },
  routine: {
    swirl: 'Before every game, spread the cards face down and swirl them for a full minute.',
    riffle: 'Or riffle at least seven times. A few quick cuts are not enough.',
    score: 'At the end, write down how many hours struck, with all four cards face up. Twelve is a win.',
  },
  tally: {
    axis: 'Hours struck. Twelve is a win.',
    empty: 'No games yet',
    hours: (hours: number): string => count(hours, 'hour'),
    pooled: (classes: readonly string[]): string => `Pooled: ${list(classes)}.`,
    withoutHours: (games: number): string => `This includes ${count(games, 'loss', 'losses')} without hours.`,
    unplaced: (games: number): string => `Hours struck. Not shown: ${count(games, 'loss', 'losses')} without hours.`,
  },
  paste: {
    open: 'Paste',
    title: 'Add many games',
    kind: 'What you have',
    kinds: { games: 'Each game', totals: 'Totals by hours', wins: 'Only wins and games' },
    hints: {
      games: 'Paste or type the hours of each game, 0 to 12. Names and headings may stay.',
      totals: 'Paste or type how many games struck 0 hours, 1 hour, and so on to 12.',
    },
    example: 'Ann 5, 7, 12\nBen 3, 0, 9',
    long: (lines: number): string => `${count(lines, 'line')}: too long to edit here.`,
    openFile: 'Open a file',
    clear: 'Clear',
    add: 'Add to the tally',

    grid: 'Your sheet. The cells in ticked rows and columns count.',
    series: { row: (line: string): string => `Line ${line}`, column: (letter: string): string => `Column ${letter}` },
    showMore: (hidden: number): string => `${number(hidden)} more …`,
    hours: 'hours',
    scale: 'The hours are in',
    inOrder: { column: 'No column: 0 to 12 from the top', row: 'No line: 0 to 12 from the left' },
    /** Why a row or column is not ticked. */
    reasons: {
      empty: 'empty',
      heading: 'heading',
      words: 'text',
      unlike: 'other heading',
      sum: 'sum',
      mean: 'mean',
      summary: 'summary',
      counter: 'numbering',
      constant: 'constant',
      large: 'over 12',
      fraction: 'not whole',
      short: 'too short',
    },
    /** The same reasons, where the teacher must decide. */
    doubts: {
      empty: 'It is empty, which may mean no games.',
      heading: 'It may be a title.',
      words: 'It has both words and numbers.',
      unlike: 'Its heading may name something else.',
      sum: 'It may be a sum.',
      mean: 'It may be a mean.',
      summary: 'It may be worked out from the others.',
      counter: 'It may be a numbering.',
      constant: 'Its numbers are all the same.',
      large: 'It has a number over 12.',
      fraction: 'Not all its numbers are whole.',
      short: 'It is shorter than the line of hours, so check that each total stands under its own.',
    },
    question: (series: string, doubt: string): string => `${series}: should it count? ${doubt}`,
    count: 'Count it',
    leaveOut: 'Leave it out',
    whichKind: (games: string, totals: string): string =>
      `These could be single games or totals. Choose “${games}” or “${totals}”.`,
    whichScale: 'Which numbers are the hours? Choose their column or line.',
    leftOut: (series: string): string => `Not counted: ${series}`,
    more: (cells: number): string => `And ${number(cells)} more.`,
    badCell: {
      hours: (line: number, cell: string): string => `Line ${line}: “${cell}” is not a number of hours from 0 to 12.`,
      count: (line: number, cell: string): string => `Line ${line}: “${cell}” is not a number of games.`,
      unplaced: (line: number, cell: string): string => `Line ${line}: “${cell}” has no hours beside it.`,
    },
    skip: (cells: number): string => (cells === 1 ? 'Leave this cell out' : `Leave these ${number(cells)} cells out`),
    strayQuote: (line: number): string => `Line ${line} has a quotation mark out of place. Remove it.`,
    notThirteen: (totals: number): string =>
      `Thirteen totals are needed, for 0 to 12 hours. Ticked here: ${number(totals)}.`,
    noGames: 'No games are counted. Each needs a number of its own, in a ticked line and column.',
    tooMany: (most: number): string => `That is too much at once. The most is ${number(most)} games.`,
    tooLong: (megabytes: number): string => `That is too much at once. The most is ${number(megabytes)} MB.`,
    notText: 'That file cannot be read as text. Save the sheet as CSV, or copy its cells and paste them here.',
  },
  classes: {
    title: 'Classes',
    numbered: (place: number): string => `Class ${place}`,
    present: 'This class',
    others: 'Switch to another class, or pool its games with this one.',
    pool: 'Pool',
    add: 'New class',
    remove: (name: string): string => `Delete ${name}`,
    removeForGood: 'Delete for good',
    keep: 'Keep',
  },
  reveal: {
    ours: (games: number): string => `Our ${count(games, 'game')}`,
    computer: (games: number): string => `${number(games)} by computer`,
    noWins: 'no wins',
    guesses: 'Our guesses: one game in …',
    prompts: [
      'Are some scores really more likely than others?',
      'The computer’s first hundred games are bumpy.',
      'A thousand are smoother. What will a million do?',
      'The bars are level. How many bars are there?',
    ] as readonly string[],
    answer: 'Thirteen endings, all equally likely. A win is just one of them: 1 in 13.',
  },
  toy: {
    intro: 'Shrink the clock until we can see every deal. The winners are gold.',
    rows: 'In each, the hours come first and the centre last.',
    dots: 'Each dot is a deal.',
    hours: { amount: (hours: number): string => count(hours, 'hour'), fewer: 'Fewer hours', more: 'More hours' },
    suits: { amount: (suits: number): string => count(suits, 'suit'), fewer: 'Fewer suits', more: 'More suits' },
    every: (wins: number, deals: number): string => `Every deal is here: ${wins} won out of ${deals}.`,
    some: (wins: number, deals: number): string => `Too many deals to show. Of ${deals} at random, ${wins} won.`,
    piles: (piles: number): string => `${piles} piles, with the centre:`,
  },

  sheets: {
    title: 'Worksheet',
    print: 'Print',
    readers: { pupils: 'For pupils', teacher: 'For the teacher' },
    heading: 'How often is Clock won?',
    name: 'Name',
    results: 'Results',
    myGame: 'My game',
    struck: 'Hours struck',
    questionsTitle: 'Questions',
    /** Each with its answer. */
    questions: [
      [
        'Before you play: I guess that Clock is won one game in …',
        'Any guess will do. Published figures run from 1 in 10 to 1 in 100.',
      ],
      [
        'How many games did the class play, and how many were won? That is one game in …',
        'Games divided by wins. In 90 games, anything from 2 to 12 wins is usual, so one class can hardly tell 1 in 10 from 1 in 20.',
      ],
      [
        'What happens to the bars as the computer plays more games? What is the chance of a win?',
        'They level out. The 13 scores from 0 to 12 are equally likely and one is the win, so the chance is 1/13, or about 7.7%.',
      ],
      [
        'Lay the cards in a line as they are turned. Which card must come last for a win? How likely is that?',
        'A King. Each card turned is equally likely to be any not yet seen, so the line is a shuffled pack. It ends with a King 4 times in 52, which is 1/13.',
      ],
      [
        'Sam has lost twenty games in a row. Is Sam now more likely to win? Why?',
        'No. A shuffled pack has no memory, so it is still 1/13. Twenty losses in a row happen to one player in five: (12/13)²⁰ ≈ 0.20.',
      ],
      [
        'Another class shuffles only a little, and gets a very different result. Why might that be?',
        'A finished game leaves the pack sorted by rank, and 1/13 needs every order to be equally likely. From a sorted pack, two riffles win about 0.1% of games, and three overhand shuffles about 22%.',
      ],
    ] as readonly (readonly [question: string, answer: string])[],
    forTeacher: 'For the teacher: plan and answers',
    needs:
      'In 45 minutes the class guesses a probability, estimates it by experiment, and proves it. You need a projector, and a pack of 52 cards and a worksheet for each pupil or pair. The screen keeps the answer back until step 4.',
    keys: 'Keys: → and ← or a clicker go through the lesson, N shows or hides the notes, and F fills the screen. Guesses and games stay on this device. For the next group, press the class’s name and then New class.',
    plan: 'Plan',
    answers: 'Answers',
  },
};
