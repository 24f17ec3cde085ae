import { embed as de } from './de/embed.ts';
import { embed as en } from './en/embed.ts';
import { embed as es } from './es/embed.ts';
import { embed as fr } from './fr/embed.ts';
import { embed as ja } from './ja/embed.ts';

/** For the build, since a browser that is too old cannot load a language. */
export const TOO_OLD: Readonly<Record<string, string>> = {
  de: de.tooOld,
  en: en.tooOld,
  es: es.tooOld,
  fr: fr.tooOld,
  ja: ja.tooOld,
};
