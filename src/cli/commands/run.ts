import { arrowsOf, loopsOf } from '../../analysis/loops.ts';
import { playClock, playFerris, playWatch } from '../../analysis/playout.ts';
import { playUnaided } from '../../analysis/unaided.ts';
import type { Deck } from '../../cards/card.ts';
import type { ReadDeck } from '../../cards/notation/order.ts';
import { DEFAULT_RIDERS } from '../../games/ferris.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { type RunResult, results } from '../../text/terminal/results.ts';
import { answerDecks, type DeckFlags, type Source, titleOf } from '../decks.ts';
import type { Format } from '../options.ts';
import { formatter } from '../report.ts';

interface Flags extends DeckFlags {
  readonly game: GameId;
  readonly riders?: readonly number[];
  readonly trace?: boolean;
  readonly uva?: boolean;
  readonly format: Format;
}

const PLAYERS: Partial<Record<GameId, (deck: Deck, riders: readonly number[]) => RunResult>> = {
  clock: (deck) => ({ ...playClock(deck), loops: loopsOf(arrowsOf(deck)) }),
  watch: playWatch,
  ferris: playFerris,
};

const withoutSuit = (cardOrMove: string) => cardOrMove.replace(/[CDHS]/, '');

function resultOf({ deck, ranksOnly }: ReadDeck, { game, riders = DEFAULT_RIDERS, trace: traced }: Flags): RunResult {
  const { trace, ...result }: RunResult = PLAYERS[game]?.(deck, riders) ?? playUnaided(GAMES[game], deck, {});
  const shown = ranksOnly ? withoutSuit : String;
  return {
    ...result,
    lastCard: shown(result.lastCard),
    ...(result.exchange && { exchange: shown(result.exchange) }),
    ...(traced && { trace: trace?.map(shown) }),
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
    csv: (result) => Object.fromEntries(Object.entries(result).map(([field, value]) => [field, cell(value)])),
  });
  await answerDecks(files, { ...flags, needsSuits: GAMES[flags.game].needsSuits }, (deck, source) =>
    spell({ ...source, ...resultOf(deck, flags) }),
  );
}
