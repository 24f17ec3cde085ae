import { oneOf, type Preference } from '../../../web/platform/settings.ts';

export const SHOW_CHANCE: Preference<boolean> = oneOf('chance', [true, false]);
