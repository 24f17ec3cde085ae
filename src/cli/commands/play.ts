import type { Options } from '../../games/game.ts';
import type { GameId } from '../../games/list.ts';
import { playing } from '../../text/terminal/playing.ts';
import { namedDeal } from '../deals.ts';
import { asUsage, BAD_USAGE, Failure } from '../failure.ts';
import { print } from '../output.ts';
import { playByLines, playUnattended } from '../terminal/plain.ts';
import { playOnScreen } from '../terminal/screen.ts';
import { Sitting } from '../terminal/sitting.ts';

interface Flags {
  readonly game: GameId;
  readonly deal?: string;
  readonly riders?: readonly number[];
  readonly seconds?: number;
  readonly auto?: boolean;
  readonly plain?: boolean;
}

const USUAL_SECONDS = 90;

export async function play({ game, deal: name, riders, seconds, auto = false, plain }: Flags): Promise<void> {
  const deal = name === undefined ? undefined : namedDeal(name);
  const options: Options = riders ? { riders } : {};
  const sitting = asUsage(() => new Sitting({ game, deal, options, seconds: seconds ?? USUAL_SECONDS }));
  if (seconds !== undefined && !sitting.presentation.timed) throw new Failure(BAD_USAGE, playing.untimed);

  const attended = process.stdin.isTTY && process.stdout.isTTY;
  if (attended && !plain && process.env.TERM !== 'dumb') {
    process.exitCode = await playOnScreen(sitting, auto);
    // The screen has gone, and how the game ended with it.
    const ending = sitting.presentation.ending(sitting.view.session);
    if (ending) print(ending);
  } else if (!auto && (attended || plain)) await playByLines(sitting);
  else playUnattended(sitting);
  print(playing.playAgain(game, sitting.view.session.deal.name, riders));
}
