import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Choice> {
  readonly legend: string;
  readonly choices: readonly Choice[];
  /** A setting or a signal. */
  readonly chosen: { value: Choice };
  label(choice: Choice): ComponentChildren;
  readonly onChange?: () => void;
}

/** One of a few, as a row of radio buttons. */
export function Choices<Choice>({ legend, choices, chosen, label, onChange }: Props<Choice>): JSX.Element {
  const name = useId();
  function choose(choice: Choice) {
    chosen.value = choice;
    onChange?.();
  }
  return (
    <fieldset class="choices" data-count={choices.length}>
      <legend>{legend}</legend>
      <div class="row">
        {choices.map((choice) => (
          <label key={String(choice)} class={chosen.value === choice ? 'button chosen' : 'button'}>
            <input type="radio" name={name} checked={chosen.value === choice} onChange={() => choose(choice)} />
            {label(choice)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Check({ label, chosen }: { readonly label: string; readonly chosen: { value: boolean } }): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={chosen.value}
        onChange={(event) => (chosen.value = event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}
