import { type Card, rankOf } from '../../cards/card.ts';
import type { Method } from '../../cards/hand-shuffle.ts';
import type { SimulationProblem } from '../../simulation/problem.ts';
import { cards } from './cards.ts';
import { count, number, percent } from './grammar.ts';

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
