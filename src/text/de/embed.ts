import type { Messages } from '../messages.ts';

export const embed: Messages['embed'] = {
  tooOld:
    'Dieser Browser ist zu alt für Clock Solitaire. Nötig ist mindestens Safari 15.4, Chrome 100 oder Firefox 115.',
  badAttribute: (name, value, choices) => `${name}="${value}" geht hier nicht. Möglich sind: ${choices}.`,
  clash: (name, other) => `${name} und ${other} passen nicht zusammen.`,
  copyCode: 'Einbettungscode kopieren',
};
