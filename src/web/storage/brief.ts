import { type Entry, entryOf } from '../../session/entry.ts';
import type { Round } from '../../session/round.ts';

export function brief(round: Round): Entry {
  return entryOf(round);
}
