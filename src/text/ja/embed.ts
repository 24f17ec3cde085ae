import type { Messages } from '../messages.ts';

export const embed: Messages['embed'] = {
  tooOld: 'このブラウザは古いため、Clock Solitaireを動かせません。Safari 15.4、Chrome 100、Firefox 115以降が必要です。',
  badAttribute: (name, value, choices) => `${name}="${value}" は使えません。使える値：${choices}。`,
  clash: (name, other) => `${name} と ${other} は一緒に使えません。`,
  copyCode: '埋め込みコードをコピー',
};
