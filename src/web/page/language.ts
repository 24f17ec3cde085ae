import type { ReadonlySignal } from '@preact/signals';
import type { Messages } from '../../locales/messages.ts';
import { LANGUAGES, type Language, makeLanguage } from '../platform/language.ts';
import { type Setting, setting } from './settings.ts';

export const languageChoice: Setting<string> = setting<string>('language', ['system', ...LANGUAGES]);
export const pageLanguage: Language = makeLanguage(() => [languageChoice.value, ...navigator.languages]);
export const text: ReadonlySignal<Messages> = pageLanguage.text;
export const language: ReadonlySignal<string> = pageLanguage.tag;
