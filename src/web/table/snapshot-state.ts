import { useState } from 'preact/hooks';
import type { Snapshot } from '../../engine/controller/snapshot.ts';

/** State that belongs to one snapshot and lapses with it, so that nothing leaks into the next move or game. */
export function useSnapshotState<Value>(snapshot: Snapshot): [Value | undefined, (value: Value | undefined) => void] {
  const [held, hold] = useState<{ snapshot: Snapshot; value: Value | undefined }>();
  return [held?.snapshot === snapshot ? held.value : undefined, (value) => hold({ snapshot, value })];
}
