import type { JSX } from 'preact';
import type { Family } from '../../../session/learning/family.ts';
import { text } from '../../page/language.ts';
import { childIn, chosenChild } from './children.ts';
import { Picture } from './pictures.tsx';

/** Each child is chosen by her picture. */
export function Faces({ family }: { readonly family: Family }): JSX.Element {
  const { learn } = text.value;
  return (
    <fieldset class="faces" aria-label={learn.who}>
      {family.map(({ id, face }) => (
        <button
          key={id}
          type="button"
          aria-label={learn.faces[face]}
          aria-pressed={id === childIn(family).id}
          onClick={() => (chosenChild.value = id)}
        >
          <Picture name={face} />
        </button>
      ))}
    </fieldset>
  );
}
