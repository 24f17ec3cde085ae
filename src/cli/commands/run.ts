import type { ReadDeck } from '../../cards/reader/order.ts';
import { playOut } from '../../engine/play-out.ts';
import type { Options } from '../../engine/rules.ts';
import { playClock } from '../../games/clock/playout.ts';
import { GAMES, rulesFor } from '../../games/index.ts';
import type { GameId, GameOptions } from '../../games/names.ts';
import { answerDecks, type DeckFlags, type Source, titleOf } from '../decks.ts';
import type { Format } from '../options.ts';
import { formatter } from '../report.ts';
import { type RunResult, results } from '../text/results.ts';

interface Flags extends DeckFlags, GameOptions {
  readonly game: GameId;
  readonly trace?: boolean;
  readonly uva?: boolean;
  readonly format: Format;
}

const withoutSuit = (cardOrMove: string) => cardOrMove.replace(/[CDHS]/, '');

/** Programs may read CSV columns by their places, so a new field goes last. JSON leaves out those that a game lacks. */
function resultOf({ deck, ranksOnly }: ReadDeck, options: Options, { game, trace: traced }: Flags): RunResult {
  const { won, turned, lastCard, loops, exploded, exchange, trace, hours } = playOut(GAMES[game], deck, options);
  const shown = ranksOnly ? withoutSuit : String;
  return {
    won,
    turned,
    lastCard: shown(lastCard),
    loops,
    exploded,
    exchange: exchange && shown(exchange),
    trace: traced ? trace.map(shown) : undefined,
    hours,
  };
}

function uvaAnswer({ deck, ranksOnly }: ReadDeck): string {
  const { turned, lastCard } = playClock(deck);
  return `${turned < 10 ? '0' : ''}${turned},${ranksOnly ? withoutSuit(lastCard) : lastCard}`;
}

/** Lists are spread over one cell: loops as `2>5 7`, the others with spaces. */
function cell(value: unknown): string {
  if (!Array.isArray(value)) return String(value ?? '');
  return value.map((item) => (Array.isArray(item) ? item.join('>') : item)).join(' ');
}

export async function run(files: readonly string[], flags: Flags): Promise<void> {
  if (flags.uva) return answerDecks(files, flags, uvaAnswer);
  const spell = await formatter<Source & RunResult>(flags.format, {
    text: (result) => results.run(titleOf(result), result),
    csv: (result) =>
      Object.fromEntries(
        Object.entries(result)
          .filter(([, value]) => value !== undefined)
          .map(([field, value]) => [field, cell(value)]),
      ),
  });
  const options = rulesFor(flags.game, flags);
  await answerDecks(files, { ...flags, needsSuits: GAMES[flags.game].rules.needsSuits }, (deck, source) =>
    // Spreading the two takes longer than playing the deck.
    spell(Object.assign(source, resultOf(deck, options, flags))),
  );
}
