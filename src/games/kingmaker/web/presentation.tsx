import type { Presentation } from '../../../web/table/presentation.ts';
import { lazy } from '../../../web/ui/lazy.tsx';
import { kingmaker } from '../index.ts';
import { stateOf } from '../standing.ts';
import { Grades } from './Grades.tsx';
import { Kingmaker } from './Kingmaker.tsx';
import { KingmakerBoard } from './KingmakerBoard.tsx';
import { CASCADE } from './layout.ts';
import { nextPuzzle, searcher } from './puzzles.ts';

export const presentation: Presentation = {
  game: kingmaker,
  Game: Kingmaker,
  Help: lazy(() => import('./Help.tsx').then((file) => file.Help)),
  Choices: Grades,
  Replay: ({ snapshot }) => <KingmakerBoard snapshot={snapshot} drawing={{ puzzle: stateOf(snapshot, false) }} />,
  draw: (_, randomDeal, drawing) => nextPuzzle(randomDeal, drawing),
  searcher,
  lead: CASCADE,
};
