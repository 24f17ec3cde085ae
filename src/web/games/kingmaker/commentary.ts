// What is heard as a puzzle goes on: the sounds, and the words for a screen reader.
import { TURN } from '../../../games/clock.ts';
import { HOURS } from '../../../games/table.ts';
import type { Moment } from '../../../session/controller/moment.ts';
import { narrateCrowning, type Puzzle, type Scene, sayScene } from '../../../text/kingmaker-scenes.ts';
import type { Messages } from '../../../text/messages.ts';
import { dealLabel } from '../../../text/narration.ts';
import type { Sound } from '../../platform/sound.ts';
import { soundMoment } from '../../table/commentary.ts';
import { FINISH_PACE } from '../../table/speed.ts';
import { goldDelay } from './layout.ts';

/** Each hour rings a step higher than the last that turned gold, so the twelfth is always the top of the scale. */
export function soundPuzzle(sound: Sound, moment: Moment, { cascade, dark }: Puzzle, still: boolean): void {
  soundMoment(sound, moment, moment.played.includes(TURN) ? (still ? 0 : FINISH_PACE) : 1);
  const before = HOURS.length - dark.length - cascade.length;
  for (const [i, hour] of cascade.entries()) sound.hour(before + i + 1, goldDelay(cascade, hour), 0.14);
}

/** Nothing is said of the cards that come home by themselves. */
export function narrate(moment: Moment, puzzle: Puzzle, scene: Scene, text: Messages): string | undefined {
  const { cause, round, options } = moment;
  const say = text.kingmaker;
  const now = sayScene(scene, text);
  if (cause === 'undo') return `${text.play.undone} ${now}`;
  if (cause !== 'move') return `${dealLabel(round.session.deal, text, options)}. ${now}`;
  const done = moment.over ? text.play.headed(say.allGold, '').trim() : narrateCrowning(moment, puzzle, say);
  return done && `${done} ${now}`;
}
