// Settings live in localStorage, which can be read before the first paint. Games do not: see storage/.
import { computed, signal } from '@preact/signals';
import { SETTINGS_KEY } from '../platform/settings-key.ts';

type Value = string | number | boolean;
type Settings = Record<string, Value>;

export interface Setting<Choice extends Value> {
  value: Choice;
}

function read(): Settings | undefined {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(SETTINGS_KEY) ?? '{}'));
    return Object.fromEntries(entries.filter((entry): entry is [string, Value] => typeof entry[1] !== 'object'));
  } catch {
    return undefined;
  }
}

const stored = signal<Settings>(read() ?? {});

function write(settings: Settings): void {
  stored.value = settings;
  try {
    localStorage.setItem(SETTINGS_KEY, JSON.stringify(settings));
  } catch {
    // With storage denied a setting lasts until the page closes; the player is told when a game is not saved.
  }
}

addEventListener('storage', () => {
  stored.value = read() ?? stored.value;
});

/** A remembered choice. The first choice is the default, and stands in for a stored value that is not on the list. */
export function setting<const Choice extends Value>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
): Setting<Choice> {
  return openSetting(name, choices[0], (value) => choices.includes(value as Choice));
}

/** A remembered value whose choices are too many to list. */
export function openSetting<Choice extends Value>(
  name: string,
  usual: Choice,
  allows: (value: Value) => boolean,
): Setting<Choice> {
  const current = computed(() => {
    const value = stored.value[name];
    return value !== undefined && allows(value) ? (value as Choice) : usual;
  });
  return {
    get value() {
      return current.value;
    },
    set value(choice) {
      importSettings({ [name]: choice });
    },
  };
}

export function exportSettings(): Settings {
  return stored.peek();
}

export function importSettings(settings: Settings): void {
  write({ ...stored.peek(), ...settings });
}

export function resetSettings(): void {
  write({});
}
