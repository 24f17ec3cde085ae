export type { Target } from '../../board/targets.ts';
