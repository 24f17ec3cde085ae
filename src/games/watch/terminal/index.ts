import { pileNumber } from '../../../engine/table.ts';
import { en } from '../../../locales/english.ts';
import type { Stroke } from '../../../terminal/canvas.ts';
import { PANEL } from '../../../terminal/dial.ts';
import type { Presentation } from '../../../terminal/presentation.ts';
import { drawClock, turnKeys } from '../../clock/terminal/index.ts';
import { watch as game } from '../index.ts';
import { presentWatch, type WatchSelection } from '../presenter.ts';

const FACE_DOWN: Stroke = { text: '▒', ink: 'back' };
const UNDER_CURSOR: Stroke = { text: '█', ink: 'gold' };

export const watch: Presentation<WatchSelection> = {
  game,
  typing: 'Press Enter for each card. At the second chance, KS>5.1 takes the bottom card of pile 5.',
  present(context) {
    const scene = presentWatch(context);
    const candidates = scene.secondChance?.candidates;
    return {
      scene,
      keys: turnKeys(scene),
      choices: candidates && { all: candidates, arrows: 'Choose a card', enter: en.watch.take, enterOnly: true },
      draw(canvas, cursor) {
        const chosen = candidates?.[cursor];
        if (!chosen) return drawClock(canvas, context.view.snapshot);
        drawClock(canvas, context.view.snapshot, ({ name, waiting }) => {
          const marked = pileNumber(name) === chosen.hour;
          const inside = waiting.map((_, depth) => (marked && depth === chosen.depth ? UNDER_CURSOR : FACE_DOWN));
          return waiting.length > 0 ? { marked, inside } : { marked };
        });
        canvas.write(PANEL + 2, 13, { text: en.watch.title, ink: 'bold' });
        canvas.paragraph(PANEL + 2, 14, { text: chosen.label });
      },
    };
  },
};
