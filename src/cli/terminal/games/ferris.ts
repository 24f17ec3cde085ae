import { KING, RANKS, type Rank } from '../../../cards/card.ts';
import { ridersOf, TIMEOUT } from '../../../games/ferris.ts';
import { CENTRE, pileNumber } from '../../../games/table.ts';
import { tally } from '../../../games/tally.ts';
import { legalMoves, movesPlayed, outcomeOf, type Session, tableOf } from '../../../session/session.ts';
import { en } from '../../../text/en/index.ts';
import { playing } from '../../../text/terminal/playing.ts';
import { drawSpoke, PANEL } from '../dial.ts';
import type { Presentation } from '../presentation.ts';
import { clock, drawClock, targetOf } from './clock.ts';

const HOURS = Array.from({ length: CENTRE - 1 }, (_, i) => i + 1);
const HURRY = 10;

const timedOut = (session: Session) => movesPlayed(session).at(-1) === TIMEOUT;
const blownUp = (session: Session) => (timedOut(session) ? HOURS : tally(tableOf(session)).finished);

/** The gondola that a key names: by its number, with 0 for 10, or by its rank. */
function gondolaOf(key: string): number | undefined {
  const hour = /^\d+$/.test(key) ? Number(key) || 10 : RANKS.indexOf(key.toUpperCase() as Rank) + 1;
  return hour >= 1 && hour <= KING ? hour : undefined;
}

export const ferris: Presentation = {
  ...clock,
  timed: true,
  prompt: (session) =>
    tableOf(session).inPlay ? clock.prompt(session) : playing.ferris.aim(ridersOf(session.options)),
  narrate(before, after) {
    if (timedOut(after)) return '';
    const bangs = blownUp(after).filter((hour) => !blownUp(before).includes(hour));
    const said = clock.narrate(before, after);
    return bangs.reduce((words, hour) => words.replace(en.play.hourFinished(hour), playing.ferris.bang(hour)), said);
  },
  ending(session) {
    if (outcomeOf(session) === 'playing') return undefined;
    if (outcomeOf(session) === 'won') return playing.ferris.won;
    return timedOut(session) ? playing.ferris.timedOut : playing.ferris.lost;
  },
  press(key, view) {
    const table = tableOf(view.session);
    if (!table.inPlay) return clock.press(key, view);
    if (key === 'space' || key === 'enter') return { say: playing.ferris.useRank };
    const gondola = gondolaOf(key);
    if (gondola === undefined) return undefined;
    if (gondola !== targetOf(table)) return { say: en.play.wrongHour(targetOf(table)) };
    return { moves: legalMoves(view.session).slice(0, 1) };
  },
  keys: (view) => (tableOf(view.session).inPlay ? playing.keys.ferris : clock.keys(view)),
  typing: playing.typing.ferris,
  draw(canvas, { session, secondsLeft }) {
    const riders = ridersOf(session.options);
    const blown = blownUp(session);
    for (const hour of HOURS) drawSpoke(canvas, hour, 'faint');
    drawClock(canvas, session, ({ name }) => {
      const hour = pileNumber(name);
      const head = `${hour}${riders.includes(hour) || hour === CENTRE ? '☺' : ''}`;
      return blown.includes(hour) ? { head, inside: [{ text: 'BANG', ink: 'bad' }], foot: [], ink: 'faint' } : { head };
    });
    canvas.paragraph(PANEL + 2, 13, { text: playing.ferris.riders(riders) });
    if (secondsLeft === undefined) return;
    canvas.write(PANEL + 17, 5, {
      text: playing.ferris.countdown(secondsLeft),
      ink: secondsLeft > HURRY ? 'gold' : 'bad',
    });
  },
};
