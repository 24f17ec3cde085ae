import type { Messages } from '../messages.ts';

export const calm: Messages['calm'] = {
  about: 'El reloj juega solo. Toca o pulsa una tecla para ver los controles.',
  showControls: 'Mostrar los controles',
  goOn: 'Seguir',
  leave: 'Salir',
  timer: 'Temporizador',
  minutes: (minutes) => (minutes ? `${minutes} min` : 'No'),
  darkIn: (minutes) => `Se apaga en ${minutes} min`,
  offer: 'Toca para el temporizador',
  goodNight: 'Buenas noches.',
};
