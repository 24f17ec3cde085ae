import { count } from './grammar.ts';

export const sharing = {
  share: 'Share',
  title: 'Share this deal',
  message: 'Message and link',
  code: 'QR code of the link',
  copy: 'Copy',
  copied: 'Copied.',
  copyByHand: 'The message is selected, ready for you to copy.',
  localOnly: 'This link opens only on this computer.',
  tellEnding: 'Say how it ended',
  invitation: 'Will it come out for you?',
  scored: (exchanges: number, par: number): string => `I solved it in ${count(exchanges, 'exchange')}. Par is ${par}.`,
};
