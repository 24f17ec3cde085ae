import type { Session } from '../../engine/session.ts';
import type { GameId } from '../../games/names.ts';
import { PRESENTATIONS } from '../../games/terminal/index.ts';
import { openController } from '../../terminal/opening.ts';
import { TerminalTable } from '../../terminal/table.ts';
import { playing } from '../../terminal/words.ts';
import { randomWord } from '../deals.ts';
import { dealAndOptions } from '../options.ts';
import { print } from '../output.ts';
import { expectHangup } from '../play/hangup.ts';
import { playByLines, playUnattended } from '../play/lines.ts';
import { playOnScreen } from '../play/screen.ts';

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
  const { series = {}, options: schemas } = game;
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
  const presentation = PRESENTATIONS[game];
  const controller = await openController(presentation, {
    deal,
    options,
    asUsual: Object.keys(options).every((name) => !(name in flags)),
    // A game that plays itself is in no race.
    untimed: auto,
    pace: drawn ? ON_SCREEN : AT_ONCE,
    random: randomWord,
  });
  const table = new TerminalTable(controller, presentation);
  expectHangup();
  try {
    if (drawn) {
      process.exitCode = await playOnScreen(table, auto);
      // The screen has gone, and how the game ended with it.
      if (table.ending) print(table.ending);
    } else if (!auto && (attended || plain)) await playByLines(table);
    else await playUnattended(table);
  } finally {
    controller.leave();
  }
  print(playing.playAgain(game, flagsFor(controller.round.session)));
}
