import type { JSX } from 'preact';
import { InputError } from '../cards/input-error.ts';
import { explain } from '../locales/explain.ts';
import type { Messages } from '../locales/messages.ts';
import { useHost } from '../web/platform/host.ts';
import { AttributeError } from './attributes.ts';

function sentenceFor(error: unknown, text: Messages): string {
  if (error instanceof AttributeError) return error.say(text.embed);
  return error instanceof InputError ? explain(error, text) : text.shell.loadFailed;
}

/** Stands in place of a table that could not be laid. */
export function Refusal({ error }: { readonly error: unknown }): JSX.Element {
  return <p class="refusal">{sentenceFor(error, useHost().text.value)}</p>;
}
