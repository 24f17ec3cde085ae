// What is heard as a puzzle goes on: the sounds, and the words for a screen reader.
import { TURN } from '../../../games/clock.ts';
import { HOURS } from '../../../games/gold.ts';
import { parseKingmakerMove } from '../../../games/kingmaker.ts';
import type { Moment } from '../../../session/controller/moment.ts';
import type { Messages } from '../../../text/messages.ts';
import { dealLabel } from '../../../text/narration.ts';
import type { Sound } from '../../platform/sound.ts';
import { soundMoment } from '../../table/commentary.ts';
import { FINISH_PACE } from '../../table/speed.ts';
import { goldDelay } from './KingmakerBoard.tsx';
import type { Puzzle, Scene } from './scene.ts';

/** Each hour rings a step higher than the last that turned gold, so the twelfth is always the top of the scale. */
export function soundPuzzle(sound: Sound, moment: Moment, { cascade, dark }: Puzzle, still: boolean): void {
  soundMoment(sound, moment, moment.played.includes(TURN) ? (still ? 0 : FINISH_PACE) : 1);
  const before = HOURS.length - dark.length - cascade.length;
  for (const [i, hour] of cascade.entries()) sound.hour(before + i + 1, goldDelay(cascade, hour), 0.14);
}

/** The words, and the loops that the eye would see. */
export function sayScene({ words, loops = [] }: Scene, text: Messages): string {
  return [text.play.headed(...words), ...loops.map(text.kingmaker.loop)].join(' ');
}

/** Nothing is said of the cards that come home by themselves. */
export function narrate(moment: Moment, { cascade }: Puzzle, scene: Scene, text: Messages): string | undefined {
  const { cause, played, round, options } = moment;
  const say = text.kingmaker;
  const now = sayScene(scene, text);
  if (cause === 'undo') return `${text.play.undone} ${now}`;
  if (cause !== 'move') return `${dealLabel(round.session.deal, text, options)}. ${now}`;
  const move = parseKingmakerMove(played.at(-1) ?? '');
  if (!move) return moment.over ? `${text.play.headed(say.allGold, now)}` : undefined;
  return `${move.crowns ? say.crowned(move.hour, cascade.slice(1)) : say.takenBack(move.hour)} ${now}`;
}
