import type { Messages } from '../messages.ts';
import { movesDative } from './grammar.ts';

export const sharing: Messages['sharing'] = {
  share: 'Teilen',
  title: 'Dieses Spiel teilen',
  message: 'Nachricht und Link',
  code: 'QR-Code des Links',
  copy: 'Kopieren',
  copied: 'Kopiert.',
  copyByHand: 'Die Nachricht ist markiert, du kannst sie jetzt kopieren.',
  localOnly: 'Dieser Link funktioniert nur auf diesem Computer.',
  tellEnding: 'Verraten, wie es ausging',
  invitation: 'Geht es bei dir auf?',
  scored: (exchanges, par) => `Ich habe es in ${movesDative(exchanges)} gelöst. Par ist ${par}.`,
};
