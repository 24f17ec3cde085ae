import type { Messages } from '../messages.ts';

export const settings: Messages['settings'] = {
  title: 'Réglages',
  theme: 'Tapis',
  themes: { system: 'Automatique', light: 'Clair', dark: 'Sombre', contrast: 'Contrasté' },
  back: 'Dos des cartes',
  backs: { navy: 'Marine', claret: 'Bordeaux', plum: 'Prune', teal: 'Canard' },
  layout: 'Disposition',
  layouts: { dial: 'Cadran', rows: 'Voyageurs (rangées)' },
  sound: 'Son',
  chance: 'Afficher la chance de gagner',
  fourColours: 'Jeu à quatre couleurs',
  largeIndices: 'Gros index',
  lessMotion: 'Réduire les animations',
  letterKeys: 'Raccourcis lettres et chiffres',
  language: 'Langue',
};
