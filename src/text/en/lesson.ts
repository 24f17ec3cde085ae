import { count, list, number } from './grammar.ts';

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
      'Pupils call out their scores. Tap a column for each game, or press 0 to 9, T for 10, J for 11 and Q for 12. Backspace undoes.',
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
    add: 'Add to the tally',
    skipped: (cells: readonly string[]): string => `Left out as headings or names: ${list(cells)}`,
    more: (cells: number): string => `And ${number(cells)} more.`,
    tooMany: (most: number): string => `That is too much at once. The most is ${number(most)} games.`,
    badCell: {
      'bad-hours': (line: number, cell: string): string =>
        `Line ${line}: “${cell}” is not a number of hours from 0 to 12.`,
      'bad-count': (line: number, cell: string): string => `Line ${line}: “${cell}” is not a number of games.`,
    },
    refused: {
      'no-numbers': 'There are no games here. Give each number a cell or a line of its own.',
      'not-totals': 'Give one total for each of 0 to 12, or two columns: the hours, and their games.',
      'like-totals': 'These look like totals. Choose “Totals by hours”.',
    },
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
    unsaved: 'This device is not saving the tally. Keep this page open, and download the CSV under Classes.',
    unreadable: 'A saved class could not be read. It has been left as it was.',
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
