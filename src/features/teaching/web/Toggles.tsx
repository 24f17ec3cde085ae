import './toggles.css';
import type { JSX } from 'preact';

interface Props<Choice> {
  readonly legend: string;
  readonly labels: Readonly<Record<Choice & string, string>>;
  readonly chosen: Choice | undefined;
  choose(choice: Choice): void;
}

/** One of a few. Radio buttons would take the arrow keys, which a clicker sends. */
export function Toggles<Choice extends string>({ legend, labels, chosen, choose }: Props<Choice>): JSX.Element {
  return (
    <fieldset class="row toggles" aria-label={legend}>
      {(Object.keys(labels) as Choice[]).map((choice) => (
        <button
          key={choice}
          type="button"
          class={`button ${choice === chosen ? 'primary' : ''}`}
          aria-pressed={choice === chosen}
          onClick={() => choose(choice)}
        >
          {labels[choice]}
        </button>
      ))}
    </fieldset>
  );
}
