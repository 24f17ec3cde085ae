export { useKeys } from '../platform/host.ts';
export type { Keys } from '../platform/keyboard.ts';
