import { CENTRE, HOURS, pileNumber } from '../../../engine/table.ts';
import { en } from '../../../locales/english.ts';
import { bindHours } from '../../../presenter/controls.ts';
import { type Context, type KeyBinding, readOut } from '../../../presenter/scene.ts';
import type { Canvas } from '../../../terminal/canvas.ts';
import { drawSpoke, PANEL } from '../../../terminal/dial.ts';
import type { Presentation } from '../../../terminal/presentation.ts';
import type { ClockSelection } from '../../clock/presenter.ts';
import { drawClock, SPACE } from '../../clock/terminal/index.ts';
import { ferris as game } from '../index.ts';
import { captionOf } from '../narration.ts';
import { type FerrisScene, presentFerris } from '../presenter.ts';
import { askRiddle, guess } from '../riddle.ts';
import { HURRY } from '../ride.ts';
import { ridersOf } from '../rules.ts';

const countdown = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')} left`;

/** A gondola is named by its rank's key, or in plain play by its number too. */
function gondolaKeys(label: string, press: (hour: number) => void): KeyBinding[] {
  return [
    { ...bindHours(label, press), shown: [...'A234567890JQK'] },
    { keys: ['10', '11', '12', '13'], label: '', press: (typed) => press(Number(typed)) },
  ];
}

function keysFor({ controller, view, say }: Context, scene: FerrisScene): KeyBinding[] {
  if (scene.riddle) {
    const keys = gondolaKeys('', (hour) => {
      askRiddle(controller);
      guess(controller, hour);
      say(readOut(captionOf(controller.view, en), en));
    });
    // Q is left to quit.
    return keys.map((binding) => ({ ...binding, keys: binding.keys.filter((key) => key !== 'q') }));
  }
  if (!scene.wanted) return [];
  if (!view.snapshot.table.inPlay) return [{ ...SPACE, label: en.ferris.start, press: () => scene.send(CENTRE) }];
  return [
    ...gondolaKeys(`${en.ferris.keys.send} (0 is 10)`, scene.send),
    { ...SPACE, label: '', press: () => say("Press the card's own key to send it.") },
  ];
}

function drawWheel(canvas: Canvas, { view }: Context, { cabins }: FerrisScene): void {
  const { snapshot, secondsLeft } = view;
  for (const hour of HOURS) drawSpoke(canvas, hour, 'faint');
  drawClock(canvas, snapshot, ({ name }) => {
    const hour = pileNumber(name);
    const cabin = cabins[hour - 1];
    const head = `${hour}${cabin?.occupied || hour === CENTRE ? '☺' : ''}`;
    return cabin?.blown ? { head, inside: [{ text: 'BANG', ink: 'bad' }], foot: [], ink: 'faint' } : { head };
  });
  canvas.paragraph(PANEL + 2, 13, { text: `☺ ${en.ferris.ridersAt(ridersOf(snapshot.options))}` });
  if (secondsLeft !== undefined)
    canvas.write(PANEL + 17, 5, { text: countdown(secondsLeft), ink: secondsLeft > HURRY ? 'gold' : 'bad' });
}

export const ferris: Presentation<ClockSelection> = {
  game,
  typing: "Press Enter to start, then type each card's gondola, from 1 to 13.",
  present(context) {
    const scene = presentFerris(context);
    return {
      scene,
      keys: keysFor(context, scene),
      afterEnding:
        scene.riddle?.step === 'waiting'
          ? readOut({ title: en.ferris.riddle.where, detail: en.ferris.riddle.choose }, en)
          : undefined,
      draw: (canvas) => drawWheel(canvas, context, scene),
    };
  },
};
