import './fields.css';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { text } from '../../../../web/page/language.ts';
import { readCount } from '../../counts.ts';
import { ask } from './steps.ts';

type Name = 'games' | 'from' | 'wins' | 'deal';

interface Props {
  /** By their names in the link. */
  readonly values: Partial<Record<Name, string>>;
  readonly action: string;
  readonly problem: string | undefined;
}

/** A form that puts what is typed into the address, where the step reads and checks it. */
export function Fields({ values, action, problem }: Props): JSX.Element {
  const id = useId();
  const isMiswritten = values.games !== undefined && Number.isNaN(readCount(values.games));
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    ask(Object.fromEntries(new FormData(event.target as HTMLFormElement)) as Record<string, string>);
  }
  return (
    <form class="lab-fields" onSubmit={submit}>
      {Object.entries(values).map(([name, value]) => (
        <label key={name}>
          {text.value.odds.labels[name as Name]}
          <input
            type="text"
            name={name}
            // Follows the address when that changes, and leaves typing alone when it does not.
            ref={(input) => {
              if (input && input.defaultValue !== value) input.value = input.defaultValue = value;
            }}
            inputMode={name === 'deal' ? 'text' : 'numeric'}
            autocomplete="off"
            autocapitalize="off"
            maxLength={200}
            aria-describedby={id}
          />
        </label>
      ))}
      <button type="submit" class="button primary">
        {action}
      </button>
      <p id={id} class="problem" role="alert">
        {problem && isMiswritten ? `${problem} ${text.value.odds.howToWrite}` : problem}
      </p>
    </form>
  );
}
