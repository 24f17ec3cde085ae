import { CATALOGUE } from '../../catalogue/list.ts';
import type { Options } from '../../games/game.ts';
import { GAMES, type GameId } from '../../games/list.ts';
import { playing } from '../../text/terminal/playing.ts';
import { namedDeal } from '../deals.ts';
import { asUsage, BAD_USAGE, Failure } from '../failure.ts';
import { print } from '../output.ts';
import { playByLines, playUnattended } from '../terminal/plain.ts';
import { playOnScreen } from '../terminal/screen.ts';
import { TerminalTable } from '../terminal/table.ts';

interface Flags {
  readonly game: GameId;
  readonly deal?: string;
  readonly auto?: boolean;
  readonly plain?: boolean;
}

const ON_SCREEN = { move: 450, lead: 450, finish: 3000 };
const AT_ONCE = { move: 0, lead: 0, finish: 0 };

export async function play({ game, deal: name, auto = false, plain, ...rest }: Flags): Promise<void> {
  const options: Options = rest;
  if ('seconds' in options && !CATALOGUE[game].countdown)
    throw new Failure(BAD_USAGE, '--seconds goes with --game ferris.');
  const deal = name === undefined ? undefined : namedDeal(name);
  if (deal) asUsage(() => GAMES[game].start(deal.deck, options));
  const attended = process.stdin.isTTY && process.stdout.isTTY;
  const drawn = attended && !plain && process.env.TERM !== 'dumb';
  // A game that plays itself is in no race.
  const agreed = auto && CATALOGUE[game].countdown ? { ...options, seconds: 0 } : options;
  const setup = deal && ({ deal, origin: 'chosen', options: agreed } as const);
  const table = await TerminalTable.open(game, setup, agreed, drawn ? ON_SCREEN : AT_ONCE);
  try {
    if (drawn) {
      process.exitCode = await playOnScreen(table, auto);
      // The screen has gone, and how the game ended with it.
      const ending = table.presentation.ending(table.controller.round.session);
      if (ending) print(ending);
    } else if (!auto && (attended || plain)) await playByLines(table);
    else await playUnattended(table);
  } finally {
    table.controller.leave();
  }
  print(playing.playAgain(game, table.view.session.deal.name, options));
}
