import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Messages } from '../locales/messages.ts';
import { HOUR_KEY_NAMES } from '../presenter/controls.ts';
import type { KeyBinding } from '../presenter/scene.ts';
import { link } from '../web/page/address.ts';
import { host } from '../web/page/host.ts';
import { text } from '../web/page/language.ts';
import { playing } from '../web/page/playing.ts';
import { settings } from '../web/page/settings.ts';
import { LETTER_KEYS } from '../web/platform/keyboard.ts';
import { keyBindingsOf } from '../web/table/key-bindings.ts';
import { Dialog } from '../web/ui/Dialog.tsx';

type Row = readonly [keys: readonly string[], effect: string];

/** Where Space will go. It presses a button that Tab or the arrows have reached, and is otherwise the game's. */
type Focus = 'game' | 'pile' | 'button';

function focusNow(): Focus {
  const button = host.keyboard.steered && document.activeElement?.closest('button, summary');
  if (!button) return 'game';
  return button.closest('.board') ? 'pile' : 'button';
}

function rowOf({ keys, shown, label }: KeyBinding, { help }: Messages): Row {
  const names: Readonly<Record<string, string>> = { ' ': help.space, escape: 'Esc', backspace: '⌫' };
  return [shown ?? keys.map((key) => names[key] ?? key.toUpperCase()), label];
}

/** The keys of a table: its `own`, among which Space may be, and those that move about the piles. */
function tableRows(own: readonly Row[], focus: Focus, { help, shell }: Messages): Row[] {
  const isSpace = ([keys]: Row) => keys.includes(help.space);
  const pressing = [help.space, help.enter];
  const space: Record<Focus, readonly Row[]> = {
    game: own.filter(isSpace),
    pile: [[pressing, help.keys.press]],
    button: [[pressing, help.keys.button]],
  };
  return [
    ...space[focus],
    focus === 'pile' ? [['←', '→', '↑', '↓'], help.keys.move] : [['Tab'], help.keys.reach],
    ...own.filter((row) => !isSpace(row)),
    [['S'], shell.readTable],
  ];
}

/** The name of the screen on show, if it has keys of its own, and all its keys but the one for this list. */
function screenRows(focus: Focus, words: Messages): readonly [name: string | undefined, rows: readonly Row[]] {
  const { help, shell, games, calm, play } = words;
  const { screen, rest } = link.value;
  const mute: Row = [['M'], shell.mute];
  if (playing.value) {
    const own = keyBindingsOf(host.keyboard).map((binding) => rowOf(binding, words));
    return [games[playing.value.presentation.game.id].name, [...tableRows(own, focus, words), mute]];
  }
  if (screen === 'calm') {
    const goOn: Row = [focus === 'game' ? [help.space, 'P'] : ['P'], calm.goOn];
    return [shell.calm, [goOn, [['S'], shell.readTable], mute]];
  }
  if (screen !== 'learn') return [undefined, [mute]];
  // A child cannot mute Learn.
  const lesson: Row[] = [
    [[help.space], help.keys.hear],
    [HOUR_KEY_NAMES, play.keys.send],
  ];
  return [shell.learn, rest ? tableRows(lesson, focus, words) : []];
}

/** The keys that work on this screen, at this moment. */
export function KeyList(): JSX.Element {
  const { help } = text.value;
  // The dialog is about to take the focus, and gives it back when it closes.
  const [focus] = useState(focusNow);
  const [screen, own] = screenRows(focus, text.value);
  const rows: readonly Row[] = [...own, [['?'], help.keys.list]];
  const works = ([keys]: Row) => settings(LETTER_KEYS).value || !/^[A-Z?]$|^\d/.test(keys[0] ?? '');
  return (
    <Dialog title={screen ? `${help.keysTitle} · ${screen}` : help.keysTitle}>
      <dl class="key-list">
        {rows.filter(works).map(([keys, effect]) => (
          <div key={keys.join()}>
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
