import type { Messages } from '../messages.ts';

export const calm: Messages['calm'] = {
  about: '時計がひとりでに進みます。キーかタップで操作ボタンが戻ります。',
  showControls: '操作ボタンを表示',
  goOn: '続ける',
  leave: '終わる',
  timer: 'おやすみタイマー',
  minutes: (minutes) => (minutes ? `${minutes}分` : 'なし'),
  darkIn: (minutes) => `あと${minutes}分で消灯`,
  offer: 'タップでおやすみタイマー',
  goodNight: 'おやすみなさい。',
};
