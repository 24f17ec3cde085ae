import type { Messages } from '../messages.ts';

export const sharing: Messages['sharing'] = {
  share: '共有',
  title: 'この配札を共有',
  message: 'メッセージとリンク',
  code: 'リンクのQRコード',
  copy: 'コピー',
  copied: 'コピーしました。',
  copyByHand: 'メッセージを選択しました。コピーしてください。',
  localOnly: 'このリンクは、このコンピューターでしか開けません。',
  tellEnding: '結果も伝える',
  invitation: 'あなたは成功するかな？',
  scored: (exchanges, par) => `交換${exchanges}回で解けました。最少は${par}回です。`,
};
