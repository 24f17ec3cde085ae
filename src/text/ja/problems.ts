import type { Messages } from '../messages.ts';
import { list } from './grammar.ts';

export const problems: Messages['problems'] = {
  deal(problem) {
    switch (problem.kind) {
      case 'unknown-deal':
        return `「${problem.name}」という配札はありません。482113907のような番号か、pysol:7、dailyを試してください。`;
      case 'deal-out-of-range':
        return `配札「${problem.name}」はありません。番号は${problem.first}から${problem.last}までです。`;
      case 'no-such-date':
        return `「${problem.name}」は正しい日付ではありません。daily:2027-01-31のように書いてください。`;
      case 'undated-daily':
        return 'ここでは、daily:2027-01-31のように日付が必要です。';
      case 'broken-deck-name':
        return `「${problem.name}」ではカードが1組そろいません。一部が切れたか、変わったのかもしれません。`;
      case 'no-next-deal':
        return `「${problem.name}」の次の配札はありません。`;
    }
  },
  game(problem) {
    switch (problem.kind) {
      case 'illegal-move':
        return `「${problem.move}」は、ここではできない手です。`;
      case 'unknown-game':
        return `「${problem.name}」というゲームはありません。あるのは${list(problem.games)}です。`;
      case 'bad-riders':
        return `「${problem.riders}」は乗客に指定できません。「1,3」のように、1〜12のゴンドラを重複なく1つ以上指定してください。`;
      case 'bad-seconds':
        return `「${problem.seconds}」は制限時間に指定できません。3600までの整数の秒数か、制限なしの0を指定してください。`;
      case 'bad-forks':
        return `「${problem.forks}」は分かれ道に指定できません。「2,4,6」のように、1〜12の時刻を重複なく指定してください。`;
      case 'bad-level':
        return `レベル「${problem.level}」はありません。レベルは1から60までです。`;
      case 'bad-day':
        return `「${problem.day}」は正しい日付ではありません。2027-01-31のように書いてください。`;
      case 'bad-grade':
        return `難易度「${problem.grade}」はありません。難易度は1から7までです。`;
      case 'too-few-kings':
        return 'この配札は解けません。キングが5枚以上必要ですが、1組には4枚しかありません。別の配札を試してください。';
      case 'short-deck':
        return `このゲームには52枚すべてが必要ですが、${problem.cards}枚しかありません。`;
    }
  },
  shuffle(problem) {
    switch (problem.kind) {
      case 'bad-shuffle':
        return `「${problem.shuffle}」という切り方はありません。riffle:3のように、riffleかoverhandと、0〜${problem.most}の回数を指定してください。`;
      case 'bad-pack':
        return `「${problem.pack}」という並び順はありません。ranks、reversed、suitsから選んでください。`;
      case 'pack-without-shuffle':
        return '並び順を指定するときは、riffle:3のような切り方も指定してください。';
    }
  },
};
