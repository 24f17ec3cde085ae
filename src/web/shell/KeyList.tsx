import type { JSX } from 'preact';
import { text } from '../platform/language.ts';
import { Dialog } from './Dialog.tsx';

export function KeyList(): JSX.Element {
  const { keysTitle, space, enter, keys } = text.value.help;
  const rows = [
    [[space], keys.main],
    [['←', '→', '↑', '↓'], keys.move],
    [[enter], keys.press],
    [['A', '2–9', '0', 'J', 'Q', 'K'], keys.send],
    [['Z'], keys.undo],
    [['Y'], keys.redo],
    [['P'], keys.pause],
    [['H'], keys.hint],
    [['W'], keys.why],
    [['C', 'B'], keys.check],
    [['S'], keys.read],
    [['R'], keys.replay],
    [['N'], keys.deal],
    [['M'], keys.mute],
    [['?'], keys.list],
  ] as const;
  return (
    <Dialog title={keysTitle}>
      <dl class="key-list">
        {rows.map(([names, effect]) => (
          <div key={effect}>
            <dt>
              {names.map((name) => (
                <kbd key={name}>{name}</kbd>
              ))}
            </dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
