// Settings live in localStorage, which can be read before the first paint. Games do not: see storage/.
import { signal } from '@preact/signals';
import {
  makeSettings,
  oneOf,
  type Setting,
  type Settings,
  type SettingValue,
  type SettingValues,
} from '../platform/settings.ts';
import { SETTINGS_KEY } from '../platform/settings-key.ts';

export type { Setting };

function read(): SettingValues | undefined {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? '{}'));
    return Object.fromEntries(entries.filter((entry): entry is [string, SettingValue] => typeof entry[1] !== 'object'));
  } catch {
    return undefined;
  }
}

const stored = signal(read() ?? {});

function write(values: SettingValues): void {
  stored.value = values;
  try {
    localStorage.setItem(SETTINGS_KEY, JSON.stringify(values));
  } catch {
    // With storage denied a setting lasts until the page closes; the player is told when a game is not saved.
  }
}

addEventListener('storage', () => {
  stored.value = read() ?? stored.value;
});

export const settings: Settings = makeSettings(stored, importSettings);

/** A remembered choice. The first is the usual one. */
export function setting<const Choice extends SettingValue>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
): Setting<Choice> {
  return settings(oneOf(name, choices));
}

/** A remembered value whose choices are too many to list. */
export function openSetting<Choice extends SettingValue>(
  name: string,
  usual: Choice,
  allows: (value: SettingValue) => boolean,
): Setting<Choice> {
  return settings({ name, usual, allows });
}

export function exportSettings(): SettingValues {
  return stored.peek();
}

export function importSettings(values: SettingValues): void {
  write({ ...stored.peek(), ...values });
}

export function resetSettings(): void {
  write({});
}
