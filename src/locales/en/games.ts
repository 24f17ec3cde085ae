// What the games other than Clock say. It is downloaded with the first of them that is opened.

import { at, type Card, type Deck, rankOf } from '../../cards/card.ts';
import { isHour, type PileName, pileNumber } from '../../engine/table.ts';
import type { Hint } from '../../games/kingmaker/hint.ts';
import type { Slips } from '../../games/kingmaker/story.ts';
import type { Words } from '../../presenter/scene.ts';
import { capital } from '../grammar.ts';
import { count, list, number, percent, word } from './grammar.ts';
import { cards } from './table.ts';

type Hours = readonly number[];

const all = (hours: Hours) => list(hours.map(String));
const kings = (number: number) => `${word(number)} ${number === 1 ? 'King' : 'Kings'}`;

/** "2 hints and 1 King taken back". */
function slips({ hints, takenBack }: Slips): string {
  const some = [hints && count(hints, 'hint'), takenBack && `${count(takenBack, 'King')} taken back`];
  return list(some.flatMap((slip) => slip || [])) || 'help';
}

function sayHint({ kind, hours, loops, through }: Hint, kingsLeft: number): Words {
  const [crown, ruleOut] = [`Crown ${hours}`, `Rule out ${hours}`];
  const these = loops.length > 1 ? `these ${word(loops.length)} loops` : 'this loop';
  const tooMany = (left: number) => (left > 0 ? `${these}, too many for ${kings(left)}` : `${these} without a King`);
  const asMuch = `so every loop through ${hours} has ${through} too. A King at ${through} does as much.`;
  const words: Record<Hint['kind'], Words> = {
    loop: { title: 'Here is a loop', detail: `One of ${all(hours)} needs a King.` },
    misplaced: {
      title: `Take back the King at ${hours}`,
      detail: `The Kings as they stand leave ${tooMany(kingsLeft)}.`,
    },
    'wrong-mark': {
      title: `Think again about ${hours}`,
      detail: `The hours that were left could not break ${these}, so its cross is gone.`,
    },
    'waits-for-itself': { title: crown, detail: 'It waits for itself, so nothing else can turn it gold.' },
    'last-on-loop': { title: crown, detail: 'The rest of its loop is ruled out.' },
    'lone-loop': { title: crown, detail: 'This loop touches no other, so any of its hours will do.' },
    crossing: { title: crown, detail: 'No other hour that is left lies on both loops.' },
    'any-will-do': { title: crown, detail: 'This loop needs a King, and each hour left on it leads to a solution.' },
    'separate-loops': {
      title: 'Rule out the rest',
      detail:
        kingsLeft > 1
          ? `These ${word(kingsLeft)} loops need a King each, so no other hour gets one.`
          : 'Your one King must go on this loop.',
    },
    'leads-only-to': { title: ruleOut, detail: `It waits only for ${through}, ${asMuch}` },
    'reached-only-from': { title: ruleOut, detail: `Only ${through} waits for it, ${asMuch}` },
    'leaves-too-many': { title: ruleOut, detail: `A King there would leave ${tooMany(kingsLeft - 1)}.` },
  };
  return words[kind];
}

export const kingmaker = {
  aim: (given: number): Words => ({
    title: 'Turn every hour gold',
    detail: `Crown ${word(given)} ${given > 1 ? 'hours' : 'hour'}.`,
  }),
  /** Levels 1 to 4. */
  lessons: {
    itself: (hour: number): Words => ({
      title: 'Turn every hour gold',
      detail: `An hour waits for the hour on its card. ${hour} waits for itself: press it to crown it.`,
    }),
    loop: (hours: Hours): Words => ({
      title: 'A loop needs a King',
      detail: `${all(hours)} wait for each other. Crown any one of them.`,
    }),
    fork: (hour: number): Words => ({
      title: 'Now there are two Kings',
      detail: `${hour} shows two cards. It turns gold only when both of those hours are gold.`,
    }),
    crossing: { title: 'One King, two loops', detail: 'Find the hour that lies on both.' },
  },
  /** What the first level of each grade teaches. */
  ideas: [
    {
      title: 'Trace the loops',
      detail: 'Your one King must lie on every loop: choose Trace, and follow the cards until they come back.',
    },
    {
      title: 'A King for each loop',
      detail: 'Two loops that share no hour take both Kings, so rule out every other hour.',
    },
    {
      title: 'Pass an hour over',
      detail: 'Rule out an hour that only one other waits for, since a King on that other does as much.',
    },
    {
      title: 'Crosses part loops',
      detail: 'An hour that is ruled out no longer counts, so two loops that meet only there need a King each.',
    },
    {
      title: 'Short loops first',
      detail: 'Three separate loops take all three Kings, and the shortest leave fewest hours to try.',
    },
    {
      title: 'Suppose a King',
      detail: 'If a King on an hour would leave more separate loops than Kings, rule that hour out.',
    },
    {
      title: 'Three loops, two Kings',
      detail: 'Three loops that cross in pairs, with no hour on all three, need two Kings between them.',
    },
  ] as readonly Words[],
  progress: (gold: number, kingsLeft: number): Words => ({
    title: `${gold} of 12 ${gold === 1 ? 'is' : 'are'} gold`,
    detail: `${capital(kings(kingsLeft))} left.`,
  }),
  stuck: { title: 'This loop has no King', detail: 'Press a crowned hour to take its King back.' },
  noKing: 'No King is left. Take one back first.',
  goldHour: 'That hour is gold, so no loop runs through it.',
  allGold: 'All twelve are gold',
  hint: (hint: Hint, kingsLeft: number): Words => sayHint(hint, kingsLeft),

  toolsName: 'What pressing an hour does',
  /** These and `rubOut` stand under an icon, with room for about eight letters. */
  tools: { crown: 'Crown', trace: 'Trace', ruleOut: 'Rule out' },
  rubOut: 'Rub out',
  using: { trace: 'Press an hour, then follow its cards.', ruleOut: 'Press an hour to rule it out, or in again.' },
  waits: (hour: number, waits: Hours): string =>
    `${cards.hour(hour)} waits for ${list(waits.map((other) => (other === hour ? 'itself' : String(other))))}`,
  awaited: (by: Hours): string =>
    by.length ? `${all(by)} ${by.length > 1 ? 'wait' : 'waits'} for it.` : 'No dark hour waits for it.',
  state: (hour: number, state: 'crowned' | 'gold'): string => `${cards.hour(hour)} is ${state}`,
  marked: (hour: string, loops: number, ruledOut: boolean): string =>
    [hour, loops && `on ${count(loops, 'kept loop')}`, ruledOut && 'ruled out'].filter(Boolean).join(', '),
  follow: 'Follow a card.',
  path: (path: Hours): string => `So far: ${path.join(' to ')}.`,
  loop: (loop: Hours): string => `Loop: ${[...loop, loop[0]].join(' to ')}.`,
  kept: 'This loop is kept',
  needsKing: 'One of its hours needs a King.',
  crosses: (hours: Hours): string =>
    hours.length ? `It crosses your other loops at ${all(hours)}.` : 'It crosses none of your other loops.',
  keptLoops: 'Kept loops',
  rubbedOut: 'Rubbed out.',
  goOn: (hour: number): string => `Go on to ${hour}`,
  crowned: (hour: number, spread: Hours): string =>
    `${cards.hour(hour)} crowned.${spread.length ? ` Gold spreads to ${all(spread)}.` : ''}`,
  takenBack: (hour: number): string => `King taken back from ${cards.hour(hour)}.`,

  flawless: { title: 'Flawless!', detail: 'No hint, and no King taken back.' },
  solved: (solve: Slips): Words => ({ title: 'Solved!', detail: `With ${slips(solve)}.` }),
  solvedWith: (solve: Slips): string => `Solved with ${slips(solve)}`,
  unsolved: 'Unsolved',
  results: { solved: 'Solved', flawless: 'Flawless' },
  firstResult: 'That was your first solve, which is the one that counts.',
  staysFlawless: 'The level stays flawless.',
  figures: {
    kings: 'Kings placed',
    hints: 'Hints',
    time: 'Time',
    run: 'Days in a row',
    placed: (placed: number, needed: number): string => `${placed} for ${needed}`,
  },
  numbered: (day: number): string => `No. ${day}`,
  nextDay: (hours: number, minutes: number, grade: number): string =>
    `The next is in ${hours ? `${hours} h ` : ''}${minutes} min, at grade ${grade}.`,
  onReplay: 'on a replay',
  invitation: 'Can you turn every hour gold?',

  nextLevel: 'Next level',
  nextPuzzle: 'Next puzzle',
  share: 'Share',
  pickGrade: 'Play on at any grade',
  levels: 'Levels',
  lessonsName: 'Lessons',
  today: "Today's puzzle",
  endless: 'Another',
  anotherOf: (grade: number): string => `Another puzzle of grade ${grade}`,
  tally: (solved: number, of: number, flawless: number): string => `${solved} of ${of} solved · ${flawless} flawless`,
  bestShown: 'Each level shows your best result. Flawless means no hint, and no King taken back.',

  keys: {
    hour: { crown: 'Crown or take back', trace: 'Trace to that hour', ruleOut: 'Rule that hour out or in' },
    nextLoop: 'Next kept loop',
  },
};

export const peek = {
  title: 'Where should the Kings go?',
  aim: 'Exchange Kings with bottom cards until every hour is gold: it then leads to a King.',
  chosen: (king: Card): string => `Now choose a bottom card for the ${cards.card(king)}.`,
  chooseKing: 'Choose a King first.',
  king: (king: Card, hour: number): string => `${cards.card(king)}, at ${cards.hour(hour)}`,
  bottom: (card: Card, hour: number): string => `Bottom card at ${cards.hour(hour)}: ${cards.card(card)}`,
  exchanged: (king: Card, hour: number, card: Card): string =>
    `${cards.card(king)} exchanged with the ${cards.card(card)} at ${cards.hour(hour)}.`,
  score: (exchanges: number, par: number): string => `${count(exchanges, 'exchange')} · par ${par}`,
  start: 'Start clock',
  asItLies: 'It comes out as it lies',
  gold: (hours: number): string => `${hours} of 12 hours ${hours === 1 ? 'leads' : 'lead'} to a King.`,
  loopsTitle: (loops: number): string =>
    loops ? `${capital(word(loops))} ${loops === 1 ? 'loop' : 'loops'} to break` : 'No loop is left',
  loops: (loops: readonly (readonly number[])[]): string =>
    `A King under any one hour breaks its loop: ${list(loops.map((loop) => [...loop, loop[0]].join('→')))}.`,
  solved: 'Every hour leads to a King. Start the clock!',
  bestTitle: 'A best move',
  best: (king: Card, hour: number): string => `Put the ${cards.card(king)} under ${cards.hour(hour)}.`,
  lessonTitle: 'These hours wait for each other',
  lesson: 'Their bottom cards make a loop. Tap a King, then one of the glowing cards.',
  won: (exchanges: number, par: number): string => (exchanges === par ? 'Solved at par!' : 'It came out!'),
  wonDetail: (exchanges: number, par: number): string =>
    exchanges === par
      ? `${count(exchanges, 'exchange')}: it cannot be done in fewer.`
      : `You made ${count(exchanges, 'exchange')}. It can be done in ${par}.`,
  lost: 'A loop was left',
  lostDetail: (cards: number): string => `${count(cards, 'card')} stayed face down. Undo, and try again.`,
  difficulty: 'Difficulty (par)',
  help: {
    look: 'You can see the 13 bottom cards and the four Kings. The bottom cards alone decide whether Clock comes out.',
    loop: 'Each hour points to where its bottom card belongs. Hours that point round in a loop will never finish.',
    exchange: 'Tap or drag a King to exchange it with a bottom card. That hour now points to the centre.',
    start: 'When no loop is left, start the clock. Par is the fewest exchanges that can do it: one for each loop.',
    par: "To choose a par from 1 to 6, press the deal's name.",
  },
};

export const ferris = {
  ready: 'Save the riders!',
  aim: "Find all four Kings before a rider's gondola blows up.",
  ridersAt: (gondolas: readonly number[]): string =>
    `${gondolas.length === 1 ? 'The rider is in gondola' : 'The riders are in gondolas'} ${list(gondolas.map(String))}.`,
  start: 'Start',
  startAtHub: 'Start with gondola 13, in the middle.',
  resume: 'Carry on',
  paused: 'Paused',
  pausedDetail: 'The cards and the time stand still.',
  goesTo: (rank: number): string => `${cards.rank(rank)} goes to gondola ${rank}`,
  turned: (card: Card): string => `${cards.card(card)} goes to gondola ${rankOf(card)}.`,
  notThere: (rank: number): string => `Not there. ${ferris.goesTo(rank)}.`,
  gondola: (gondola: number, rider: boolean, placed: number): string =>
    `Gondola ${gondola}${rider ? ', with a rider' : ''}: ${placed} of 4 cards`,
  hub: (kings: number): string => `Gondola 13, with a sheep: ${kings} of 4 Kings`,
  wreck: (gondola: number): string => `Gondola ${gondola}: blown up`,
  bang: (gondola: number): string => `Bang! Gondola\u00a0${gondola} blows up.`,
  shortFuse: (gondola: number): string => `One more card blows up gondola ${gondola}!`,
  timeLeft: (seconds: number): string => `${count(seconds, 'second')} left.`,
  timeUp: 'Time is up!',
  timeUpDetail: 'All twelve gondolas blow up. Everyone floats down by parachute.',
  lostDetail: 'Its rider floats down by parachute.',
  won: 'Everyone is safe!',
  wonDetail: 'The fourth King came in time.',
  tell: 'Answer',
  caught: 'Caught! In gondola 13',
  missed: 'The bomber hid in 13',
  answer: 'It was the only safe gondola, and it had a view of the cards.',
  /** Under an icon, with room for about seven letters. */
  setUp: 'Riders',
  setUpTitle: 'Riders and countdown',
  riders: 'Gondolas with riders',
  odds: (riders: number, oneIn: number): string =>
    `With ${riders === 1 ? 'one rider' : `${word(riders)} riders`} and time enough, you win exactly 1 game in ${oneIn} (${percent(1 / oneIn, 1)}).`,
  countdown: 'Countdown',
  seconds: (seconds: number): string => (seconds ? `${number(seconds)} s` : 'None'),
  nextDeal: 'Changes start with the next deal.',
  fatal: (rank: number): string => `The fourth ${cards.rank(rank)}!`,
  holdOn: 'Hold on tight!',
  keys: { send: 'Send the card to its gondola', hear: 'Hear that gondola' },
  riddle: {
    find: 'Find the bomber',
    where: 'Where did the bomber hide?',
    choose: 'Choose a gondola.',
    clue: 'A clue',
    notHim: 'Not in that one',
    think: 'Think it over',
    clues: [
      'Would he sit in a gondola that could blow up?',
      'Look for a gondola with no fuse, and a view of all the cards.',
    ] as readonly string[],
  },
  /** What the bomber says on the telephone. Each is one short line. */
  caller: {
    says: 'The caller says:',
    begin: ['Round and round we go!', 'Care for a ride?', 'What a lovely night for a bang.'] as readonly string[],
    king: [
      "One King. Beginner's luck.",
      'Two Kings? Slow down!',
      'Three! You will never find the last.',
    ] as readonly string[],
    bang: [
      'Pop! I do love that sound.',
      'Oops. There goes another.',
      'Only an empty one. This time.',
    ] as readonly string[],
    danger: ['What a short fuse that is!', 'I hope they like heights.'] as readonly string[],
    hurry: 'Tick, tock! Tick, tock!',
    lost: 'My game! Shall we play again?',
    won: 'Bah! But you will never find me.',
    caught: 'And it was such a good costume!',
  },
  /** The first ride. A `line` is the bomber's. */
  story: {
    arranged: 'The story: an arranged deal',
    again: 'See the story again',
    pickUp: 'Pick up',
    race: 'Save them!',
    ring: {
      title: 'Ring, ring!',
      detail: 'Your friends have just gone up on the big wheel, and someone is calling you.',
    },
    call: { title: 'A voice you do not know', line: 'Have you a pack of cards? Good. Let us play a little game.' },
    rules: {
      title: 'The game is called Clock',
      line: 'Send each card to the gondola with its number. Why? You will see.',
    },
    twos: [
      'That is all there is to it.',
      'A Two. How nice.',
      'Another Two! Do go on.',
      'Three Twos. I wonder what a fourth would do…',
    ] as readonly string[],
    empty: 'Nobody was in it. Did I forget to say? Four of a kind does that.',
    fuses: {
      title: 'The gondolas have fuses!',
      detail: 'Pip the rabbit is in 1, Bruno the bear is in 3, and a sheep is in 13.',
    },
    terms: 'Find all four Kings first',
    promise: (seconds: number): string =>
      seconds ? `Then I will let them down. You have ${count(seconds, 'second')}.` : 'Then I will let them down.',
  },
  help: {
    send: "Send each card to its gondola: tap the gondola, drag the card or press the card's key. An Ace is 1, a Jack 11, a Queen 12 and a King 13.",
    fuse: 'Each card shortens the fuse. The fourth blows the gondola up, and you lose if it has a rider.',
    kings: 'Turn up all four Kings first, and everyone is safe.',
    time: 'The countdown starts with the first card. At zero, all twelve gondolas blow up. Press Riders to change it or turn it off.',
    credit:
      'After a game in chapter 45 of the manga Yu-Gi-Oh! by Kazuki Takahashi. The pictures and words here are our own.',
  },
};

const DEPTHS = [
  'Bottom card',
  'Second card from the bottom',
  'Third card from the bottom',
  'Fourth card from the bottom',
];

export const watch = {
  title: 'A second chance',
  choose: 'The fourth King came early. Exchange it for a face-down card: choose a pile.',
  pile: (hour: number, inPile: number): string => `${count(inPile, 'face-down card')} at ${cards.hour(hour)}`,
  which: 'Which card?',
  marks: 'The King will lie in its place. The gold bar shows how deep that is.',
  bottom: 'Bottom',
  top: 'Top',
  /** `depth` is 0 for the bottom card. */
  card: (hour: number, depth: number, inPile: number): string =>
    `${at(DEPTHS, depth)} of ${inPile} at ${cards.hour(hour)}`,
  otherCard: 'Another card would have won',
  wouldHaveWon: (hour: number): string => `With the bottom card at ${cards.hour(hour)}, the King would have come last.`,
  take: 'Take this card',
  openPile: 'Choose that pile',
  otherPile: 'Another pile',
  best: (hour: number, wins: number, of: number): string =>
    `Take the bottom card at ${cards.hour(hour)}. It wins ${wins} in ${of} (${percent(wins / of)}).`,
  wonDetail: (exchanged: boolean): string =>
    exchanged ? 'You won: the second chance came off.' : 'You won, and needed no second chance.',
  lostDetail: (cards: number): string => `The King came back with ${count(cards, 'card')} still face down.`,
  help: {
    clock: 'Play as in Clock: slide each card under the pile at its hour, and turn the top card of that pile.',
    exchange:
      'If the fourth King comes early, exchange it for any face-down card, and play on with that card. A gold bar shows how deep each card lies in its pile.',
    end: 'The game ends when the King comes up again. You win if it is the last card. Think about where it would lie longest.',
  },
};

const pile = (name: PileName) => (isHour(name) ? cards.hour(pileNumber(name)) : `column ${pileNumber(name)}`);

/** What is said while Grandfather's Clock is played, on the web and in the terminal. */
export const grandfather = {
  aim: 'Build each hour up in suit until it shows its own number.',
  progress: (home: number, all: number): string => `${home} of ${all} placed`,
  /** `size` counts the card and the run on top of it. */
  moved: (card: Card, size: number, to: PileName): string =>
    `${cards.card(card)}${size > 1 ? ` and ${size - 1} more` : ''} to ${pile(to)}.`,
  uncovered: (column: number, card: Card | undefined): string =>
    card ? `Column ${column} shows the ${cards.card(card)}.` : `Column ${column} is empty.`,
  needs: (hour: number, card: Card | undefined): string =>
    card ? `${cards.hour(hour)} needs the ${cards.card(card)}.` : `${cards.hour(hour)} is finished.`,
  /** The exposed card comes first. */
  column: (column: number, held: Deck): string =>
    held.length ? `Column ${column}: ${held.map(cards.card).join(', on ')}.` : `Column ${column} is empty.`,
  canGo: (card: Card, to: readonly PileName[]): string => `${cards.card(card)} can go to ${list(to.map(pile))}.`,
  cannotGo: (card: Card, to: PileName): string => `The ${cards.card(card)} cannot go to ${pile(to)}.`,
  cannotMove: (card: Card): string => `The ${cards.card(card)} cannot move.`,
  hint: (card: Card, to: PileName): string => `Move the ${cards.card(card)} to ${pile(to)}.`,
  verdict: {
    winnable: 'This can still be won.',
    unwinnable: 'This can no longer be won.',
    unknown: 'The search gave up without an answer.',
  },
  neverWinnable: 'This deal could never be won.',
  wentBack: (moves: number): string => `Back ${count(moves, 'move')}. This can still be won.`,
  finishing: 'Nothing can go wrong now.',
  won: 'Every hour is right!',
  wonDetail: (moves: number): string => `You won in ${count(moves, 'move')}.`,
  stuck: 'No useful move is left',
  stuckDetail: (left: number): string => `None of the last ${count(left, 'card')} can reach its hour.`,
  run: (card: Card, above: number, column: number): string =>
    `Column ${column}: ${cards.card(card)} and ${above} more.`,
  lies: (column: number, above: number): string => `It is in column ${column}, under ${count(above, 'card')}.`,
  listen: 'Press S to hear the table.',
  searching: 'Searching…',
  stop: 'Stop',
  check: 'Can win?',
  winnableOnly: 'Deal only games that can be won',
  keys: { column: 'Press that column', check: 'Ask if you can still win', back: 'Go back to where you could win' },
  help: {
    hours: 'Build each hour up in suit until it shows its own number. Finish all twelve to win.',
    needs: 'A gold tag shows the card that an hour needs. An Ace follows a King. Cards never leave an hour.',
    columns: 'Move the last card of a column onto a card one higher, of any suit. A King never goes on an Ace.',
    empty: 'Any card can fill an empty column. A run moves at once if it could move one card at a time.',
    input:
      'Tap a card and then its place, or drag it. Tap it twice to send it to its hour, but think first: a lower card may need to rest on it.',
    solver: 'Hints always lead to a win. If there is none, "Go back" finds the last position that had one.',
  },
};
