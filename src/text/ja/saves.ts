import type { Messages } from '../messages.ts';
import { number } from './grammar.ts';

const NEWER = '新しいバージョンのClock Solitaireで保存されたものです。更新してから、もう一度お試しください。';

export const saves: Messages['saves'] = {
  problem(problem) {
    switch (problem.kind) {
      case 'not-a-save':
        return 'セーブデータではありません。';
      case 'newer':
        return NEWER;
      case 'damaged':
        return `セーブデータが壊れています。「${problem.field}」がないか、正しくありません。`;
      case 'illegal-saved-move':
        return `セーブデータが壊れています。${problem.place}手目の「${problem.move}」はできない手です。`;
    }
  },
  backupProblem(problem) {
    switch (problem.kind) {
      case 'not-a-backup':
        return 'Clock Solitaireのバックアップではありません。書き出した.jsonファイルを選んでください。';
      case 'cut-short':
        return 'バックアップが途中で切れているか、壊れています。何も読み込んでいません。';
      case 'too-large':
        return '64 MBを超えているため、このアプリのバックアップではありません。';
      case 'newer':
        return NEWER;
      case 'damaged-backup':
        return `バックアップの「${problem.field}」がないか、正しくありません。何も読み込んでいません。`;
      case 'damaged-game':
        return `バックアップの${number(problem.place)}件目のゲームが壊れています。何も読み込んでいません。`;
    }
  },
};
