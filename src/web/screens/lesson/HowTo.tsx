import type { JSX } from 'preact';
import { text } from '../../page/language.ts';
import { Pictures } from './pictures.tsx';

export function Dealing(): JSX.Element {
  return <Pictures words={text.value.lesson.rules} />;
}

export function Playing(): JSX.Element {
  return <Pictures words={text.value.lesson.routine} />;
}
