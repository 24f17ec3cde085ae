import { at } from '../../../cards/card.ts';
import { CENTRE, HOURS } from '../../../engine/table.ts';
import { en } from '../../../locales/english.ts';
import { HOUR_KEYS } from '../../../presenter/controls.ts';
import type { Canvas, Stroke } from '../../../terminal/canvas.ts';
import { drawRim, drawTile, PANEL, type Tile } from '../../../terminal/dial.ts';
import type { Presentation } from '../../../terminal/presentation.ts';
import { drawClock } from '../../clock/terminal/index.ts';
import type { Selection, Tool } from '../focus.ts';
import { kingmaker as game } from '../index.ts';
import { puzzleAfter } from '../levels.ts';
import { type KingmakerScene, presentKingmaker } from '../presenter.ts';
import { gradeOfDay } from '../puzzles.ts';
import { sayNextDay } from '../results.ts';
import { parseKingmakerMove } from '../rules.ts';

const LEGEND = 'Each hour waits for the hours on its cards. Stars mark a gold hour, and "no" one that is ruled out.';
/** The line of the panel where the loops begin, and how many there is room for. */
const [LOOPS_LINE, LOOP_LINES] = [9, 10];
const TYPED_TOOLS: Readonly<Record<string, Tool>> = { x: 'ruleOut', trace: 'trace' };

function tileOf({ puzzle: { waits, dark, crowned }, marks, focus, path }: KingmakerScene, hour: number): Tile {
  const isDark = dark.includes(hour);
  const cards = at(waits, hour - 1).map(
    (to): Stroke => ({ text: String(to).padStart(2), ink: isDark && dark.includes(to) ? 'blackFace' : 'faint' }),
  );
  const gap = { text: '  ' };
  const inside = cards.length > 1 ? [at(cards, 0), gap, at(cards, 1)] : [gap, ...cards];
  if (!isDark)
    return { inside, ink: 'gold', foot: [{ text: crowned.includes(hour) ? ' KING ' : '******', ink: 'gold' }] };
  const lit = [...path, ...(focus.loops ?? []).flat()];
  return {
    inside,
    foot: marks.ruledOut.includes(hour) ? [{ text: '  no  ' }] : [],
    ink: lit.includes(hour) ? 'bad' : 'plain',
  };
}

/** The loops that the words are about come first, each after a sign. */
function drawLoops(canvas: Canvas, { kept, focus: { loops = [] } }: KingmakerScene): void {
  const others = kept.filter((loop) => !loops.some((shown) => String(shown) === String(loop)));
  const lines = [...loops, ...others].map((loop, place): Stroke => {
    const hours = [...loop, loop[0]].join('→');
    return place < loops.length ? { text: `> ${hours}`, ink: 'bad' } : { text: `  ${hours}` };
  });
  if (lines.length > LOOP_LINES)
    lines.splice(LOOP_LINES - 1, lines.length, { text: '  O shows the others', ink: 'faint' });
  for (const [i, line] of lines.entries()) canvas.write(PANEL + 2, LOOPS_LINE + i, line);
  if (lines.length <= LOOP_LINES / 2) canvas.paragraph(PANEL + 2, 15, { text: LEGEND, ink: 'faint' });
}

function drawPuzzle(canvas: Canvas, scene: KingmakerScene, cursorHour: number): void {
  drawRim(canvas);
  for (const hour of HOURS) drawTile(canvas, hour, { ...tileOf(scene, hour), width: 6, marked: hour === cursorHour });
  drawTile(canvas, CENTRE, { head: '', inside: [{ text: 'K'.repeat(scene.puzzle.kingsLeft), ink: 'gold' }] });
  canvas.write(PANEL + 2, 2, { text: scene.title, ink: 'bold' });
  canvas.paragraph(PANEL + 2, 3, { text: scene.detail });
  drawLoops(canvas, scene);
}

/** `5` presses that hour. `x 5` and `trace 5` use that tool on it, and leave the tool in hand as it was. */
function takeLine(scene: KingmakerScene, line: string): boolean {
  const [, word = '', named = ''] = /^(x|trace)? *(.*)$/.exec(line) ?? [];
  const hour = HOUR_KEYS.get(named) ?? Number(named);
  if (!HOURS.includes(hour)) return false;
  scene.press(hour, TYPED_TOOLS[word]);
  return true;
}

export const kingmaker: Presentation<Selection> = {
  game,
  typing:
    'Type an hour to crown it or take its King back, "x 5" to rule 5 out, or "trace 5" to start a path at 5 or go on to it.',
  present(context) {
    const scene = presentKingmaker(context);
    const { snapshot } = context.view;
    if (scene.puzzle.dark.length === 0) {
      const figures = scene.figures.map(([name, value]) => `${name}: ${value}.`);
      return {
        scene,
        keys: [],
        afterEnding: figures.length > 0 ? [...figures, sayNextDay(new Date(), en)].join(' ') : undefined,
        draw: (canvas) => drawClock(canvas, snapshot),
      };
    }
    const lastMoved = parseKingmakerMove(snapshot.played.at(-1) ?? '')?.hour;
    const home = context.selection.hint?.hours[0] ?? context.selection.pressed ?? lastMoved ?? HOURS.length;
    const all = HOURS.map((hour) => ({
      label: `${scene.label(hour)}.`,
      suggested: hour === home,
      press: () => scene.press(hour),
    }));
    return {
      scene,
      keys: scene.ownKeys,
      choices: { all, arrows: 'Choose', enter: en.kingmaker.tools[scene.tool] },
      typed: (line) => takeLine(scene, line),
      draw: (canvas, cursor) => drawPuzzle(canvas, scene, at(HOURS, cursor)),
    };
  },
  next(last, asUsual) {
    if (last?.day) return ['grade', gradeOfDay(Number(last.day))];
    return last ? puzzleAfter(last) : asUsual ? ['level', 1] : undefined;
  },
};
