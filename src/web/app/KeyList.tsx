import type { JSX } from 'preact';
import { presentation as usual } from '../games/clock/presentation.ts';
import { link } from '../page/address.ts';
import { text } from '../page/language.ts';
import { playing } from '../page/playing.ts';
import { settings } from '../page/settings.ts';
import { LETTER_KEYS } from '../platform/keyboard.ts';
import { sendKeys } from '../table/hours.ts';
import type { KeyHelp } from '../table/presentation.ts';
import { Dialog } from '../ui/Dialog.tsx';

/** The name of the screen on show, and the keys that are its own. Away from any table, they are Clock's. */
function ownKeys(): readonly [name: string, rows: readonly KeyHelp[]] {
  const { help, shell, games, calm } = text.value;
  const { keys } = help;
  const table: KeyHelp[] = [
    [['←', '→', '↑', '↓'], keys.move],
    [[help.enter], keys.press],
  ];
  const { screen, rest } = link.value;
  if (screen === 'calm') return [shell.calm, [[[help.space], calm.goOn]]];
  if (screen === 'learn' && rest) return [shell.learn, [[[help.space], keys.hear], ...table, sendKeys(keys.send)]];

  const { controller, presentation = usual } = playing.value ?? {};
  return [
    games[presentation.game.id].name,
    [
      [[help.space], keys.main],
      ...table,
      ...presentation.keys(text.value, controller),
      [['R'], shell.replayDeal],
      [['N'], shell.newDeal],
      [['⌫'], shell.back],
    ],
  ];
}

export function KeyList(): JSX.Element {
  const { help, shell } = text.value;
  const [screen, own] = ownKeys();
  // A child must not be able to mute her lesson.
  const mute: KeyHelp[] = screen === shell.learn ? [] : [[['M'], shell.mute]];
  const rows: readonly KeyHelp[] = [...own, [['S'], shell.readTable], ...mute, [['?'], help.keys.list]];
  const works = ([keys]: KeyHelp) => settings(LETTER_KEYS).value || !/^[A-Z?]$|^\d/.test(keys[0] ?? '');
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
