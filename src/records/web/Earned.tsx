import type { JSX } from 'preact';
import { GAMES } from '../../games/index.ts';
import { BlankFace, Crown, Face } from '../../web/pictures/Face.tsx';
import type { DailyGame } from '../daily.ts';
import { hasEnded } from '../days.ts';
import type { Entry } from '../entry.ts';

/** The face that a game of Clock has earned, or a puzzle's crown. It is blank until the game has ended. */
export function Earned({ game, entry }: { readonly game: DailyGame; readonly entry: Entry | undefined }): JSX.Element {
  if (game === 'clock') return hasEnded(entry) ? <Face hours={entry.score.hours ?? 0} /> : <BlankFace />;
  if (entry?.outcome !== 'won') return <Crown state="hollow" />;
  return <Crown state={GAMES[game].isFlawless?.(entry) ? 'flawless' : 'solved'} />;
}
