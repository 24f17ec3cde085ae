import { at, KING, RANKS, type Rank } from '../../../cards/card.ts';
import { countsOf } from '../../../games/counts.ts';
import { ridersOf, TIMEOUT } from '../../../games/ferris.ts';
import { CENTRE, HOURS, pileNumber } from '../../../games/table.ts';
import { legalMoves, movesPlayed, outcomeOf, type Session, tableOf } from '../../../session/session.ts';
import { messages as en } from '../../../text/en/index.ts';
import { playing } from '../../../text/terminal/playing.ts';
import { drawSpoke, PANEL } from '../dial.ts';
import type { Presentation } from '../presentation.ts';
import { clock, drawClock, targetOf } from './clock.ts';

const HURRY = 10;
const words = en.ferris;

const timedOut = (session: Session) => movesPlayed(session).at(-1) === TIMEOUT;
const blownUp = (session: Session) => (timedOut(session) ? HOURS : countsOf(tableOf(session)).finished);

/** The gondola that a key names: by its number, with 0 for 10, or by its rank. */
function gondolaOf(key: string): number | undefined {
  const hour = /^\d+$/.test(key) ? Number(key) || 10 : RANKS.indexOf(key.toUpperCase() as Rank) + 1;
  return hour >= 1 && hour <= KING ? hour : undefined;
}

function prompt(session: Session): string {
  const card = tableOf(session).inPlay?.face;
  return card ? words.turned(card) : `${words.aim} ${words.ridersAt(ridersOf(session.options))}`;
}

export const ferris: Presentation = {
  ...clock,
  prompt,
  narrate(before, after) {
    if (outcomeOf(after) !== 'playing') return '';
    const { kings, suits } = countsOf(tableOf(after));
    const king = targetOf(tableOf(after)) === KING ? [en.play.kingTurned(kings + 1, suits)] : [];
    const bangs = blownUp(after).filter((hour) => !blownUp(before).includes(hour));
    return [prompt(after), ...king, ...bangs.map(words.bang)].join(' ');
  },
  ending(session) {
    if (outcomeOf(session) === 'playing') return undefined;
    if (outcomeOf(session) === 'won') return `${en.play.headed(words.won, words.wonDetail)} ${words.question}`;
    if (timedOut(session)) return en.play.headed(words.timeUp, words.timeUpDetail);
    const fatal = ridersOf(session.options).filter((hour) => blownUp(session).includes(hour));
    return en.play.headed(words.bang(at(fatal, 0)), words.lostDetail);
  },
  describe(session) {
    const riders = ridersOf(session.options);
    return tableOf(session).piles.map(({ name, placed }) => {
      const hour = pileNumber(name);
      return blownUp(session).includes(hour)
        ? words.wreck(hour)
        : words.gondola(hour, riders.includes(hour), placed.length);
    });
  },
  hint: (session) => ({ say: prompt(session) }),
  press(key, view) {
    const table = tableOf(view.session);
    if (!table.inPlay) return clock.press(key, view);
    if (key === 'space' || key === 'enter') return { say: playing.ferris.useRank };
    const gondola = gondolaOf(key);
    if (gondola === undefined) return undefined;
    if (gondola !== targetOf(table)) return { say: words.notThere(targetOf(table)) };
    return { moves: legalMoves(view.session).slice(0, 1) };
  },
  pressAfterwards(key, { session }) {
    // Q is left to quit.
    const guess = outcomeOf(session) === 'won' && key !== 'q' ? gondolaOf(key) : undefined;
    return guess ? { say: en.play.headed(guess === CENTRE ? words.caught : words.missed, words.answer) } : undefined;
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
    canvas.paragraph(PANEL + 2, 13, { text: `☺ ${words.ridersAt(riders)}` });
    if (secondsLeft === undefined) return;
    canvas.write(PANEL + 17, 5, {
      text: playing.ferris.countdown(secondsLeft),
      ink: secondsLeft > HURRY ? 'gold' : 'bad',
    });
  },
};
