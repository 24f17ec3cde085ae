import type { Messages } from '../messages.ts';

export const calm: Messages['calm'] = {
  about: 'Die Uhr spielt von selbst. Ein Tippen oder eine Taste holt die Knöpfe zurück.',
  showControls: 'Knöpfe zeigen',
  goOn: 'Weiter',
  leave: 'Beenden',
  timer: 'Schlaftimer',
  minutes: (minutes) => (minutes ? `${minutes} Min.` : 'Aus'),
  darkIn: (minutes) => `Dunkel in ${minutes} Min.`,
  offer: 'Tippen für den Schlaftimer',
  goodNight: 'Gute Nacht.',
};
