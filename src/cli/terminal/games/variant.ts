import { tally } from '../../../games/tally.ts';
import { outcomeOf, tableOf } from '../../../session/session.ts';
import { messages as en } from '../../../text/en/index.ts';
import { playing } from '../../../text/terminal/playing.ts';
import type { Presentation } from '../presentation.ts';
import { clock, drawClock } from './clock.ts';

/** Clock's table and keys, without its aim, its odds or its loops, which need not hold for a related game. */
export const variant: Presentation = {
  ...clock,
  prompt: (session) => (session.cursor > 0 ? clock.prompt(session) : en.shelf[session.game].about),
  ending(session) {
    const outcome = outcomeOf(session);
    const { turned, cards } = tally(tableOf(session));
    return outcome === 'playing' ? undefined : playing.ending(outcome === 'won', turned, cards);
  },
  draw: (canvas, { session }) => drawClock(canvas, session),
};
