import { rankOf } from '../../cards/card.ts';
import { countsOf } from '../../games/counts.ts';
import type { Moment } from '../../session/controller/moment.ts';
import type { Messages } from '../../text/messages.ts';
import { chanceOf } from './chance.ts';
import type { Words } from './Prompt.tsx';

interface Staging {
  /** The chance of winning is on show. */
  readonly chance: boolean;
  /** The next King ends the game. */
  readonly tense: boolean;
  /** She has pressed the wrong pile. */
  readonly missed: boolean;
}

/** What is written beside a game of Clock. */
export function clockWords(
  { table, outcome, finishing }: Moment,
  say: Messages['play'],
  { chance, tense, missed }: Staging,
): Words & { readonly leading?: boolean } {
  const count = countsOf(table);
  if (finishing) return { title: say.running, detail: '' };
  if (outcome === 'won') return { title: say.struck(count.finished.length), detail: say.wonDetail(count.cards) };
  if (outcome === 'lost') return { title: say.struck(count.finished.length), detail: say.lostDetail(count) };
  if (!table.inPlay) return { title: say.ready, detail: missed ? say.startInCentre : say.aim(count.suits) };
  const goesTo = say.goesTo(rankOf(table.inPlay.face));
  const odds = say.inSoMany(...chanceOf(table));
  if (chance && tense) return { title: odds, detail: missed ? say.notThere : goesTo, leading: true };
  return { title: goesTo, detail: missed ? say.notThere : tense ? say.lastKingToCome : chance ? say.chance(odds) : '' };
}
