import { SOLVERS } from '../../analysis/solve.ts';
import type { Solution } from '../../analysis/solver/solve.ts';
import { GAMES, type SolvableGame } from '../../games/list.ts';
import { reading } from '../../text/terminal/reading.ts';
import { results } from '../../text/terminal/results.ts';
import { answerDecks, type DeckFlags, type Source, titleOf } from '../decks.ts';
import type { Format } from '../options.ts';
import { notice } from '../output.ts';
import { formatter } from '../report.ts';

interface Flags extends DeckFlags {
  readonly game: SolvableGame;
  readonly format: Format;
}

export async function solve(files: readonly string[], flags: Flags): Promise<void> {
  const spell = await formatter<Source & Solution>(flags.format, {
    text: (result) => results.solved(titleOf(result), result.verdict, result.moves),
    csv: (result) => ({ ...result, moves: result.moves.join(' ') }),
  });
  let suitsExplained = false;
  await answerDecks(files, { ...flags, needsSuits: GAMES[flags.game].needsSuits }, ({ deck, ranksOnly }, source) => {
    if (ranksOnly && !suitsExplained) notice(reading.madeUpSuits);
    suitsExplained ||= ranksOnly;
    const { verdict, moves } = SOLVERS[flags.game](deck);
    return spell({ ...source, verdict, moves });
  });
}
