import type { Messages } from '../messages.ts';
import { count } from './grammar.ts';

export const sharing: Messages['sharing'] = {
  share: 'Compartir',
  title: 'Compartir reparto',
  message: 'Mensaje y enlace',
  code: 'Código QR del enlace',
  copy: 'Copiar',
  copied: 'Copiado.',
  copyByHand: 'El mensaje está seleccionado, listo para que lo copies.',
  localOnly: 'Este enlace solo se abre en este equipo.',
  tellEnding: 'Contar cómo acabó',
  invitation: '¿Te saldrá a ti?',
  scored: (exchanges, par) => `Lo resolví con ${count(exchanges, 'cambio')}. El par es ${par}.`,
};
