import { CATALOGUE } from '../../catalogue/list.ts';
import type { GameId } from '../../games/list.ts';
import type { Session } from '../../session/session.ts';
import { playing } from '../../text/terminal/playing.ts';
import { dealAndOptions } from '../options.ts';
import { print } from '../output.ts';
import { expectHangup } from '../terminal/hangup.ts';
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

/** The flags that bring a deal back: its place in a series, or else its name and any unusual options. */
function flagsFor({ game, deal, options }: Session): Record<string, string> {
  const { series = {}, options: schemas } = CATALOGUE[game];
  for (const [name, { make, endless }] of Object.entries(series))
    if (name in options && !endless) return { [name]: make(Number(options[name])) };
  const unusual = Object.entries(schemas).filter(([name, { usual }]) => String(options[name]) !== String(usual));
  return { ...Object.fromEntries(unusual.map(([name]) => [name, String(options[name]) || 'none'])), deal: deal.name };
}

export async function play(flags: Flags): Promise<void> {
  const { game, auto = false, plain } = flags;
  const { deal, options } = dealAndOptions(flags);
  const attended = process.stdin.isTTY && process.stdout.isTTY;
  const drawn = attended && !plain && process.env.TERM !== 'dumb';
  const table = await TerminalTable.open(game, {
    deal,
    options,
    asUsual: Object.keys(options).every((name) => !(name in flags)),
    // A game that plays itself is in no race.
    untimed: auto,
    pace: drawn ? ON_SCREEN : AT_ONCE,
  });
  expectHangup();
  try {
    if (drawn) {
      process.exitCode = await playOnScreen(table, auto);
      // The screen has gone, and how the game ended with it.
      const ending = table.endingOf(table.controller.round);
      if (ending) print(ending);
    } else if (!auto && (attended || plain)) await playByLines(table);
    else await playUnattended(table);
  } finally {
    table.controller.leave();
  }
  print(playing.playAgain(game, flagsFor(table.view.session)));
}
