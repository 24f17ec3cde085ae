import type { JSX } from 'preact';
import { type Host, makeHost } from '../platform/host.ts';
import { pageLanguage } from './language.ts';
import { settings } from './settings.ts';

export const host: Host = makeHost(window, settings, pageLanguage);

/** Shows an element that renders a `Dialog`, in place of any other. */
export function openDialog(dialog: JSX.Element): void {
  host.dialog.value = dialog;
}

export function closeDialog(): void {
  host.dialog.value = undefined;
}
