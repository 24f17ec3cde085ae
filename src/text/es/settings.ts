import type { Messages } from '../messages.ts';

export const settings: Messages['settings'] = {
  title: 'Ajustes',
  theme: 'Tapete',
  themes: { system: 'Automático', light: 'Claro', dark: 'Oscuro', contrast: 'Alto contraste' },
  back: 'Dorso de las cartas',
  backs: { navy: 'Marino', claret: 'Granate', plum: 'Ciruela', teal: 'Turquesa' },
  layout: 'Disposición',
  layouts: { dial: 'Esfera', rows: 'Viajeros (filas)' },
  sound: 'Sonido',
  chance: 'Mostrar la probabilidad de ganar',
  fourColours: 'Baraja de cuatro colores',
  largeIndices: 'Índices grandes',
  lessMotion: 'Reducir el movimiento',
  letterKeys: 'Teclas de letras y números',
  language: 'Idioma',
};
