import type { Solution } from '../../analysis/solver/solve.ts';
import { rulesFor, solutionOf } from '../../catalogue/list.ts';
import { GAMES, type GameId, type GameOptions } from '../../games/list.ts';
import { reading } from '../../text/terminal/reading.ts';
import { results } from '../../text/terminal/results.ts';
import { answerDecks, type DeckFlags, type Source, titleOf } from '../decks.ts';
import type { Format } from '../options.ts';
import { notice } from '../output.ts';
import { formatter } from '../report.ts';

interface Flags extends DeckFlags, GameOptions {
  readonly game: GameId;
  readonly format: Format;
}

export async function solve(files: readonly string[], flags: Flags): Promise<void> {
  const spell = await formatter<Source & Solution>(flags.format, {
    text: (result) => results.solved(titleOf(result), flags.game, result),
    csv: (result) => ({ ...result, moves: result.moves.join(' ') }),
  });
  const options = rulesFor(flags.game, flags);
  let suitsExplained = false;
  await answerDecks(files, { ...flags, needsSuits: GAMES[flags.game].needsSuits }, ({ deck, ranksOnly }, source) => {
    if (ranksOnly && !suitsExplained) notice(reading.madeUpSuits);
    suitsExplained ||= ranksOnly;
    return spell({ ...source, ...solutionOf(flags.game, deck, options) });
  });
}
