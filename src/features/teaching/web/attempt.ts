import { explainAny } from '../../../simulation/explain.ts';
import { text } from '../../../web/page/language.ts';

/** What `read` makes of the player's input, or the sentence that refuses it. */
export function attempt<Value>(read: () => Value): { readonly value?: Value; readonly problem?: string } {
  try {
    return { value: read() };
  } catch (error) {
    return { problem: explainAny(error, text.value) };
  }
}
