import { useState } from 'preact/hooks';
import type { Moment } from '../../session/controller/moment.ts';

/** State that belongs to one moment and lapses with it, so that nothing leaks into the next move or game. */
export function useMomentState<Value>(moment: Moment): [Value | undefined, (value: Value | undefined) => void] {
  const [held, hold] = useState<{ moment: Moment; value: Value | undefined }>();
  return [held?.moment === moment ? held.value : undefined, (value) => hold({ moment, value })];
}
