import type { Solution } from '../../engine/study.ts';
import { GAMES, rulesFor, solutionOf } from '../../games/index.ts';
import type { GameId, GameOptions } from '../../games/names.ts';
import { answerDecks, type DeckFlags, type Source, titleOf } from '../decks.ts';
import type { Format } from '../options.ts';
import { notice } from '../output.ts';
import { formatter } from '../report.ts';
import { reading } from '../text/reading.ts';
import { results } from '../text/results.ts';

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
  await answerDecks(
    files,
    { ...flags, needsSuits: GAMES[flags.game].rules.needsSuits },
    ({ deck, ranksOnly }, source) => {
      if (ranksOnly && !suitsExplained) notice(reading.madeUpSuits);
      suitsExplained ||= ranksOnly;
      return spell({ ...source, ...solutionOf(flags.game, deck, options) });
    },
  );
}
