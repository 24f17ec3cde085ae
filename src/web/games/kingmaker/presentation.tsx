import { kingmaker } from '../../../catalogue/kingmaker.ts';
import { puzzleAt } from '../../../text/kingmaker-scenes.ts';
import type { Presentation } from '../../table/presentation.ts';
import { lazy } from '../../ui/lazy.tsx';
import { Grades } from './Grades.tsx';
import { Kingmaker } from './Kingmaker.tsx';
import { KingmakerBoard } from './KingmakerBoard.tsx';
import { CASCADE } from './layout.ts';
import { nextPuzzle, searcher } from './puzzles.ts';

export const presentation: Presentation = {
  game: kingmaker,
  topic: import.meta.glob('../../../text/*/kingmaker.ts'),
  keys: ({ kingmaker: { keys }, shell, help }) => [
    [['1–9', '0', 'J', 'Q'], keys.hour],
    [['L'], keys.look],
    [['X'], keys.pencil],
    [['H'], shell.hint],
    [['Z'], help.keys.undo],
    [['Y'], help.keys.redo],
  ],
  Game: Kingmaker,
  Help: lazy(() => import('./Help.tsx').then((file) => file.Help)),
  Choices: Grades,
  Replay: ({ moment }) => <KingmakerBoard moment={moment} puzzle={puzzleAt(moment, false)} />,
  draw: (_, randomDeal, drawing) => nextPuzzle(randomDeal, drawing),
  searcher,
  lead: CASCADE,
};
