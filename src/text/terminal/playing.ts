// What the terminal game says beyond the catalogue that it shares with the web game.
import type { Card } from '../../cards/card.ts';
import type { Move } from '../../games/game.ts';
import { GAME_IDS, type GameId } from '../../games/list.ts';
import { cards } from '../en/cards.ts';
import { kingmaker, type Saying } from '../en/kingmaker.ts';

type Key = readonly [key: string, action: string];

export const playing = {
  keys: {
    undo: ['U', 'Undo'] as Key,
    redo: ['Y', 'Redo'] as Key,
    hint: ['H', 'Hint'] as Key,
    auto: ['P', 'Auto'] as Key,
    pause: ['P', 'Pause'] as Key,
    resume: ['P', 'Carry on'] as Key,
    replay: ['R', 'Replay'] as Key,
    back: ['B', 'Back'] as Key,
    newDeal: ['N', 'New deal'] as Key,
    quit: ['Q', 'Quit'] as Key,
    escapeToQuit: ['Esc', 'Quit'] as Key,
    kingmaker: [
      ['1–9 0 J Q', 'Crown or take back'],
      ['← →', 'Look'],
      ['Enter', 'Crown'],
      ['X', 'Rule out'],
    ] as readonly Key[],
    peek: (holding: boolean): readonly Key[] => [
      ['← →', holding ? 'Choose a bottom card' : 'Choose a King'],
      ['Enter', holding ? 'Exchange' : 'Pick it up'],
      holding ? ['Esc', 'Put it back'] : ['S', 'Start clock'],
    ],
    watch: [
      ['← →', 'Choose a card'],
      ['Enter', 'Take this card'],
    ] as readonly Key[],
    ferris: [['A 2 3 4 5 6 7 8 9 0 J Q K', 'Send the card to its gondola (0 is 10)']] as readonly Key[],
    grandfather: (holding: boolean): readonly Key[] =>
      holding
        ? [
            ['1–8', 'Move it to a column'],
            ['Space', 'Send it to its hour'],
            ['Esc', 'Put it back'],
          ]
        : [['1–8', "Pick up a column's last card"]],
  },
  typing: {
    clock: 'Press Enter for each card.',
    kingmaker: 'Type an hour to crown it or take its King back, "look 5" to hear 5, or "x 5" to rule it out.',
    peek: 'Type an exchange such as KS>5, then "start".',
    watch: 'Press Enter for each card. At the second chance, KS>5.1 takes the bottom card of pile 5.',
    ferris: "Press Enter to start, then type each card's gondola, from 1 to 13.",
    grandfather: 'Type two columns: 3 5 moves from 3 to 5, and 3 3 sends the card to its hour.',
  },
  typingHelp: (own: string): string =>
    `${own} Also: table, moves, hint, undo, redo, auto, replay, new, back, help, quit.`,
  notUnderstood: (typed: string): string => `"${typed}" is not a move here. Type "moves" or "help".`,
  moves: (moves: readonly Move[]): string => (moves.length ? `Moves: ${moves.join(' ')}` : 'There is no move.'),
  over: 'The game is over. Type "new", "replay" or "quit".',
  paused: 'Paused. P carries on.',
  noUndo: 'There is no undo against the clock.',
  longLine: (most: number): string =>
    `A line of input is over ${most.toLocaleString('en-GB')} characters, so it is no move.`,
  tooSmall: 'The clock needs 80 columns and 24 lines. Enlarge the window, or quit with Esc and use --plain.',
  peekAim: 'Exchange Kings with bottom cards until every hour leads to a King.',
  peekLegend: 'Each pile shows its bottom card. Kings higher in a pile are named beneath it.',
  pickColumn: 'Choose a column first, from 1 to 8.',
  holding: (card: Card): string => `Where should the ${cards.card(card)} go?`,
  notHomeYet: (card: Card): string => `No hour needs the ${cards.card(card)} yet.`,
  ferris: {
    useRank: "Press the card's own key to send it.",
    countdown: (seconds: number): string => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')} left`,
  },
  kingmaker: {
    legend: 'Each hour waits for the hours on its cards. Stars mark a gold hour, and "no" one that is ruled out.',
    withoutTaps: {
      stuck: [kingmaker.stuck[0], 'Take a King back.'] as Saying,
      lesson: (level: number, hours: readonly number[]): Saying =>
        level === 1
          ? [kingmaker.aim(1)[0], `An hour waits for the hour on its card. ${hours} waits for itself: crown it.`]
          : kingmaker.lesson(level, hours),
    },
  },
  playAgain(game: GameId, given: Readonly<Record<string, string>>): string {
    const flags = Object.entries({ ...(game !== GAME_IDS[0] && { game }), ...given });
    return `To play this deal again: clock-solitaire play ${flags.map(([name, value]) => `--${name} ${value}`).join(' ')}`;
  },
};
