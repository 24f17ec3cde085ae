import type { Messages } from '../messages.ts';

export const calm: Messages['calm'] = {
  about: 'Die Uhr spielt von selbst. Ein Tippen oder eine Taste holt die Knöpfe zurück.',
  showControls: 'Knöpfe zeigen',
  goOn: 'Weiter',
  leave: 'Beenden',
};
