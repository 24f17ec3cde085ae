import type { JSX } from 'preact';
import { link } from '../page/address.ts';
import { letterKeys } from '../page/keys.ts';
import { text } from '../page/language.ts';
import { playing } from '../table/playing.ts';
import { Dialog } from '../ui/Dialog.tsx';

type Row = readonly [keys: readonly string[], effect: string];

/** The name of the screen on show, and the keys that are its own. Away from any table, they are Clock's. */
function ownKeys(): readonly [name: string, rows: readonly Row[]] {
  const { help, shell, games, calm } = text.value;
  const { keys } = help;
  const table: Row[] = [
    [['←', '→', '↑', '↓'], keys.move],
    [[help.enter], keys.press],
  ];
  const send: Row = [['A', '2–9', '0', 'J', 'Q', 'K'], keys.send];
  const { screen, rest } = link.value;
  if (screen === 'calm') return [shell.calm, [[[help.space], calm.goOn]]];
  if (screen === 'learn' && rest) return [shell.learn, [[[help.space], keys.hear], ...table, send]];

  const { game = 'clock', options } = playing.value?.seat.round.session ?? {};
  const undo: Row[] = [
    [['Z'], keys.undo],
    [['Y'], keys.redo],
  ];
  const hint: Row = [['H'], shell.hint];
  const putDown: Row = [['Esc'], keys.putDown];
  const clock: Row[] = [send, ...undo, [['P'], keys.pause], [['W'], keys.why]];
  const variants: Partial<Record<typeof game, Row[]>> = {
    peek: [putDown, hint, ...clock],
    watch: [hint, ...clock],
    // A countdown allows no undo.
    ferris: [send, ...(options?.seconds === 0 ? undo : []), [['P'], shell.pause]],
    grandfather: [[['1–8'], keys.column], putDown, hint, [['C'], keys.check], [['B'], keys.back], ...undo],
  };
  return [
    games[game].name,
    [
      [[help.space], keys.main],
      ...table,
      ...(variants[game] ?? clock),
      [['R'], shell.replayDeal],
      [['N'], shell.newDeal],
    ],
  ];
}

export function KeyList(): JSX.Element {
  const { help, shell } = text.value;
  const [screen, own] = ownKeys();
  const rows: readonly Row[] = [...own, [['S'], shell.readTable], [['M'], shell.mute], [['?'], help.keys.list]];
  const works = ([keys]: Row) => letterKeys.value || !/^[A-Z?]$|^\d/.test(keys[0] ?? '');
  return (
    <Dialog title={`${help.keysTitle} · ${screen}`}>
      <dl class="key-list">
        {rows.filter(works).map(([keys, effect]) => (
          <div key={effect}>
            <dt>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
