import { coach } from '../../../analysis/kingmaker/coach.ts';
import { gradeOfDay } from '../../../analysis/kingmaker/puzzles.ts';
import { at, RANKS } from '../../../cards/card.ts';
import { TURN } from '../../../games/clock.ts';
import { crown, parseKingmakerMove, takeBack } from '../../../games/kingmaker.ts';
import { CENTRE, HOURS } from '../../../games/table.ts';
import { puzzleAfter, ruledOutIn } from '../../../session/levels.ts';
import { movesPlayed, outcomeOf, positionOf, type Session } from '../../../session/session.ts';
import { messages as en } from '../../../text/en/index.ts';
import {
  hintScene,
  hourLabel,
  lookScene,
  narrateCrowning,
  plainScene,
  puzzleAt,
  sayScene,
  solvedScene,
} from '../../../text/kingmaker-scenes.ts';
import { playing } from '../../../text/terminal/playing.ts';
import type { Canvas, Stroke } from '../canvas.ts';
import { drawRim, drawTile, PANEL, type Tile } from '../dial.ts';
import { type Presentation, type Reaction, stepCursor, type View } from '../presentation.ts';
import { clock, drawClock } from './clock.ts';

const say = { ...en.kingmaker, ...playing.kingmaker.withoutTaps };
const isRunning = (session: Session) => movesPlayed(session).includes(TURN);
const puzzleIn = (session: Session) => puzzleAt(positionOf(session), true);
const sceneIn = (session: Session) => plainScene(session.options, puzzleIn(session), say);

/** The cursor counts from the hour last played, so that it stays there after a move. */
const homeOf = (session: Session) => parseKingmakerMove(movesPlayed(session).at(-1) ?? '')?.hour ?? HOURS.length;
const hourAt = (session: Session, cursor: number) => ((homeOf(session) - 1 + cursor) % HOURS.length) + 1;
const cursorAt = (session: Session, hour: number) => (hour - homeOf(session) + HOURS.length) % HOURS.length;

/** By its number, or by its rank's key. */
function hourNamed(typed: string): number | undefined {
  return HOURS.find((hour) => [String(hour), at(RANKS, hour - 1).toLowerCase()].includes(typed.replace(/^0$/, '10')));
}

function look(session: Session, hour: number): Reaction {
  return { say: sayScene(lookScene(puzzleIn(session), hour, say), en), cursor: cursorAt(session, hour) };
}

function pencil({ session, notes }: View, hour: number): Reaction {
  const puzzle = puzzleIn(session);
  const flips = (other: number) => other === hour && puzzle.dark.includes(hour);
  const ruledOut = HOURS.filter((other) => ruledOutIn(notes).includes(other) !== flips(other));
  return { say: `${hourLabel(puzzle, hour, say, ruledOut)}.`, cursor: cursorAt(session, hour), notes: { ruledOut } };
}

function crownOrTakeBack(session: Session, hour: number): Reaction {
  const { crowned, kingsLeft } = puzzleIn(session);
  if (crowned.includes(hour)) return { moves: [takeBack(hour)] };
  return kingsLeft > 0 ? { moves: [crown(hour)] } : { say: say.noKing, cursor: cursorAt(session, hour) };
}

function drawPuzzle(canvas: Canvas, { session, cursor, notes, loops }: View): void {
  const { waits, dark, crowned, kingsLeft } = puzzleIn(session);
  const scene = sceneIn(session);
  const shown = loops ?? scene.loops ?? [];
  function tileOf(hour: number): Tile {
    const cards = at(waits, hour - 1).map(
      (to): Stroke => ({
        text: String(to).padStart(2),
        ink: dark.includes(hour) && dark.includes(to) ? 'blackFace' : 'faint',
      }),
    );
    const gap = { text: '  ' };
    const inside = cards.length > 1 ? [at(cards, 0), gap, at(cards, 1)] : [gap, ...cards];
    if (!dark.includes(hour))
      return { inside, ink: 'gold', foot: [{ text: crowned.includes(hour) ? ' KING ' : '******', ink: 'gold' }] };
    const foot = ruledOutIn(notes).includes(hour) ? [{ text: '  no  ' }] : [];
    return { inside, foot, ink: shown.flat().includes(hour) ? 'bad' : 'plain' };
  }
  drawRim(canvas);
  for (const hour of HOURS)
    drawTile(canvas, hour, { ...tileOf(hour), width: 6, marked: hour === hourAt(session, cursor) });
  drawTile(canvas, CENTRE, { head: '', inside: [{ text: 'K'.repeat(kingsLeft), ink: 'gold' }] });
  canvas.write(PANEL + 2, 2, { text: scene.words[0], ink: 'bold' });
  canvas.paragraph(PANEL + 2, 3, { text: scene.words[1] });
  for (const [i, loop] of shown.entries())
    canvas.write(PANEL + 2, 8 + i, { text: [...loop, loop[0]].join('→'), ink: 'bad' });
  canvas.paragraph(PANEL + 2, 15, { text: playing.kingmaker.legend, ink: 'faint' });
}

export const kingmaker: Presentation = {
  prompt: (session) => sayScene(sceneIn(session), en),
  narrate(_, after) {
    const crowning = narrateCrowning(positionOf(after), puzzleIn(after), say);
    return crowning ? `${crowning} ${sayScene(sceneIn(after), en)}` : '';
  },
  ending: (session, help) =>
    outcomeOf(session) === 'playing' ? undefined : sayScene(solvedScene(positionOf(session), help, say), en),
  describe: (session, notes) =>
    isRunning(session)
      ? clock.describe(session, notes)
      : HOURS.map((hour) => hourLabel(puzzleIn(session), hour, say, ruledOutIn(notes))),
  hint(session, _, { notes, heard = 0, cursor }) {
    const puzzle = puzzleIn(session);
    const next = coach(puzzle, ruledOutIn(notes), heard);
    if (!next) return { say: say.allGold };
    const { hint, ruledOut } = next;
    return {
      say: sayScene(hintScene(hint, puzzle, en), en),
      cursor: hint.advice ? cursorAt(session, at(hint.hours, 0)) : cursor,
      heard: next.heard,
      loops: hint.loops,
      notes: { ruledOut },
    };
  },
  press(key, view) {
    const { session } = view;
    const cursor = stepCursor(key, view.cursor, HOURS.length);
    if (cursor !== undefined) return look(session, hourAt(session, cursor));
    const [, tool, named = ''] = /^(x|look)? *(.*)$/.exec(/^(space|enter)$/.test(key) ? '' : key) ?? [];
    const hour = named ? hourNamed(named) : hourAt(session, view.cursor);
    if (!hour) return undefined;
    return tool === 'x' ? pencil(view, hour) : tool ? look(session, hour) : crownOrTakeBack(session, hour);
  },
  keys: ({ session }) => (isRunning(session) ? [['Space', en.shell.skip]] : playing.keys.kingmaker),
  ranksAreKeys: true,
  typing: playing.typing.kingmaker,
  draw: (canvas, view) => (isRunning(view.session) ? drawClock(canvas, view.session) : drawPuzzle(canvas, view)),
  next(last, asUsual) {
    if (last?.day) return ['grade', gradeOfDay(Number(last.day))];
    return last ? puzzleAfter(last) : asUsual ? ['level', 1] : undefined;
  },
};
