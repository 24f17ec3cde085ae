import type { Messages } from '../messages.ts';
import { cardCount, movesDative } from './grammar.ts';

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
  playedIn: (time) => `Ich habe es in ${time} gespielt. Geht es bei dir auf?`,
  scored: (exchanges, par) => `Ich habe es in ${movesDative(exchanges)} gelöst. Par ist ${par}.`,
  wonIn: (time) => `Ich habe in ${time} gewonnen!`,
  lostWith: (cards) => `Verloren: Mir ${cards === 1 ? 'fehlte' : 'fehlten'} ${cardCount(cards)}.`,
  updateReady: 'Eine neue Version ist da.',
  update: 'Aktualisieren',
};
