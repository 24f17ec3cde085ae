import type { Messages } from '../messages.ts';

export const help: Messages['help'] = {
  clock: {
    turn: '時計の形に12の山、中央に1つの山があります。まず中央の一番上をめくります。',
    slide: 'そのカードを、同じ数の時刻の山の下に表向きで入れます。その山の一番上をめくり、これを繰り返します。',
    courts: 'エース（A）は1、ジャック（J）は11、クイーン（Q）は12。キング（K）は中央に置きます。',
    kings: 'キングは3枚目までは大丈夫。4枚目が出たら終わりで、それが最後の1枚なら勝ちです。',
    input:
      'カードか時刻をタップするか、ドラッグするか、スペースキーを押します。選ぶことは何もなく、13回に1回成功します。',
    history:
      '英語ではClock Patienceといい、Travellers、Hidden Cards、Sundial、Four of a Kindと呼ばれることもあります。19世紀からイギリスの本に載っていて、まだ字の読めない子どもにカードの数を教えるのに使われました。',
  },
  keysTitle: 'キー操作',
  space: 'スペース',
  enter: 'Enter',
  keys: {
    main: 'メインのボタンを押す',
    hear: 'カードをもう一度聞く（終了後は配り直す）',
    move: '場の中で、山から山へ移動',
    press: 'その山を選ぶ',
    send: 'カードをその山へ送る',
    column: 'その列を選ぶ',
    putDown: 'カードを戻す',
    undo: '1手戻す',
    redo: '1手進む',
    pause: '自動プレイ／一時停止',
    why: '勝ち負けの理由を見る',
    check: 'まだ勝てるか調べる',
    back: '勝てる局面まで巻き戻す',
    list: 'この一覧',
  },
  credits: '絵札の絵：Adrian Kennard。ゲームの記録はこの端末だけに保存されます。',
  licences: 'ライセンス',
};
