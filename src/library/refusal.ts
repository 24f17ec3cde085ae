import { InputError } from '../cards/input-error.ts';
import { en } from '../locales/english.ts';
import { explainAny } from '../simulation/explain.ts';

/** Inside the project a refusal is only data. Whoever calls the library also gets it as an English `message`. */
export function worded<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) {
      const sentence = explainAny(error, en);
      // The stack opens with the message as it first was.
      error.stack = error.stack?.replace(error.message, () => sentence);
      error.message = sentence;
    }
    throw error;
  }
}
