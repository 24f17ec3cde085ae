// What the terminal says in every game, beyond the catalogue that it shares with the web.
import { GAME_IDS, type GameId } from '../engine/game-ids.ts';
import type { Move } from '../engine/rules.ts';

export type KeyHelp = readonly [key: string, action: string];

export const playing = {
  keys: {
    undo: ['U', 'Undo'] as KeyHelp,
    redo: ['Y', 'Redo'] as KeyHelp,
    hint: ['H', 'Hint'] as KeyHelp,
    auto: ['P', 'Auto'] as KeyHelp,
    pause: ['P', 'Pause'] as KeyHelp,
    resume: ['P', 'Carry on'] as KeyHelp,
    replay: ['R', 'Replay'] as KeyHelp,
    back: ['B', 'Back'] as KeyHelp,
    newDeal: ['N', 'New deal'] as KeyHelp,
    quit: ['Q', 'Quit'] as KeyHelp,
    escapeToQuit: ['Esc', 'Quit'] as KeyHelp,
  },
  typingHelp: (own: string): string =>
    `${own} Also: table, moves, hint, undo, redo, auto, replay, new, back, help, quit.`,
  notUnderstood: (typed: string): string => `"${typed}" is not a move here. Type "moves" or "help".`,
  moves: (moves: readonly Move[]): string => (moves.length ? `Moves: ${moves.join(' ')}` : 'There is no move.'),
  over: 'The game is over. Type "new", "replay" or "quit".',
  paused: 'Paused. P carries on.',
  noUndo: 'There is no undo against the clock.',
  timeLeft: (seconds: number): string => `${seconds} seconds left.`,
  longLine: (most: number): string =>
    `A line of input is over ${most.toLocaleString('en-GB')} characters, so it is no move.`,
  tooSmall: 'The clock needs 80 columns and 24 lines. Enlarge the window, or quit with Esc and use --plain.',
  playAgain(game: GameId, given: Readonly<Record<string, string>>): string {
    const flags = Object.entries({ ...(game !== GAME_IDS[0] && { game }), ...given });
    return `To play this deal again: clock-solitaire play ${flags.map(([name, value]) => `--${name} ${value}`).join(' ')}`;
  },
};
