import { useState } from 'preact/hooks';
import type { Scene } from './seat.ts';

/** State that belongs to one scene and lapses with it, so that nothing leaks into the next move or game. */
export function useSceneState<Value>(scene: Scene): [Value | undefined, (value: Value | undefined) => void] {
  const [held, hold] = useState<{ scene: Scene; value: Value | undefined }>();
  return [held?.scene === scene ? held.value : undefined, (value) => hold({ scene, value })];
}
