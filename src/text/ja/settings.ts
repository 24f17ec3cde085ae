import type { Messages } from '../messages.ts';

export const settings: Messages['settings'] = {
  title: '設定',
  theme: 'テーブル',
  themes: { system: '自動', light: 'ライト', dark: 'ダーク', contrast: '高コントラスト' },
  back: 'カードの裏',
  backs: { navy: '紺', claret: 'えんじ', plum: '紫', teal: '青緑' },
  layout: '並べ方',
  layouts: { dial: '文字盤', rows: 'トラベラーズ（横並び）' },
  sound: '音',
  chance: '勝つ確率を表示',
  fourColours: 'マークを4色にする',
  largeIndices: '数字を大きくする',
  lessMotion: '動きを減らす',
  letterKeys: '文字キーと数字キーで操作',
  language: '言語',
};
