import type { Messages } from '../messages.ts';

export const settings: Messages['settings'] = {
  title: 'Einstellungen',
  theme: 'Tisch',
  themes: { system: 'Automatisch', light: 'Hell', dark: 'Dunkel', contrast: 'Hoher Kontrast' },
  back: 'Kartenrücken',
  backs: { navy: 'Marine', claret: 'Weinrot', plum: 'Pflaume', teal: 'Petrol' },
  layout: 'Anordnung',
  layouts: { dial: 'Zifferblatt', rows: 'Travellers (Reihen)' },
  sound: 'Ton',
  chance: 'Gewinnchance anzeigen',
  fourColours: 'Vierfarbiges Blatt',
  largeIndices: 'Große Eckzeichen',
  lessMotion: 'Weniger Bewegung',
  letterKeys: 'Buchstaben- und Zifferntasten',
  language: 'Sprache',
};
