import { computed, type Signal } from '@preact/signals';

export type SettingValue = string | number | boolean;
export type SettingValues = Readonly<Record<string, SettingValue>>;

/** Something that the player can choose. `usual` stands in for a stored value that it does not allow. */
export interface Preference<Choice extends SettingValue> {
  readonly name: string;
  readonly usual: Choice;
  allows(value: SettingValue): boolean;
}

/** Reading it in a component or an effect follows its changes. */
export interface Setting<Choice extends SettingValue> {
  value: Choice;
}

export type Settings = <Choice extends SettingValue>(preference: Preference<Choice>) => Setting<Choice>;

/** The first choice is the usual one. */
export function oneOf<const Choice extends SettingValue>(
  name: string,
  choices: readonly [Choice, ...Choice[]],
): Preference<Choice> {
  return { name, usual: choices[0], allows: (value) => choices.includes(value as Choice) };
}

export function makeSettings(stored: Signal<SettingValues>, write: (changes: SettingValues) => void): Settings {
  const made = new WeakMap<object, Setting<SettingValue>>();
  function make({ name, usual, allows }: Preference<SettingValue>): Setting<SettingValue> {
    const current = computed(() => {
      const value = stored.value[name];
      return value !== undefined && allows(value) ? value : usual;
    });
    return {
      get value() {
        return current.value;
      },
      set value(choice) {
        write({ [name]: choice });
      },
    };
  }
  return <Choice extends SettingValue>(preference: Preference<Choice>) => {
    if (!made.has(preference)) made.set(preference, make(preference));
    return made.get(preference) as Setting<Choice>;
  };
}
