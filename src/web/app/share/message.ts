import type { Entry } from '../../../session/entry.ts';
import type { Messages } from '../../../text/messages.ts';
import { dealLabel } from '../../../text/narration.ts';

function minutes(elapsed: number): string {
  const seconds = Math.round(elapsed / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** A puzzle can always be solved, so its score gives nothing away. */
const isSolved = ({ outcome, score }: Entry) => outcome === 'won' && score.par !== undefined;

/** Where the deal decides the game, how it ended is the one thing that can be spoiled. */
export function hasSpoiler(entry: Entry): boolean {
  return entry.outcome !== 'playing' && !isSolved(entry);
}

function resultLine(entry: Entry, tellEnding: boolean, say: Messages['sharing']): string {
  if (entry.outcome === 'playing') return say.invitation;
  if (isSolved(entry)) return say.scored(entry.score.exchanges ?? 0, entry.score.par ?? 0);
  if (!tellEnding) return say.playedIn(minutes(entry.elapsed));
  return entry.outcome === 'won' ? say.wonIn(minutes(entry.elapsed)) : say.lostWith(entry.left);
}

/** Names no card and no move, and tells the ending only if asked to. */
export function messageFor(entry: Entry, tellEnding: boolean, text: Messages): string {
  const heading = `${text.games[entry.game].name} · ${dealLabel({ name: entry.deal }, text)}`;
  return `${heading}\n${resultLine(entry, tellEnding, text.sharing)}`;
}
