import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { text } from '../../page/language.ts';
import { speak } from './voice.ts';

/** Stands for a deal's name in the address until one has been drawn. */
export const NEW = 'new';

export function openLesson(deal: string = NEW): void {
  // iOS lets a page speak only if its first utterance comes during a press.
  speak('');
  location.assign(`#/learn/${deal}`);
}

export function Start(): JSX.Element {
  return (
    <button type="button" class="big-button start" onClick={() => openLesson()}>
      <Play aria-hidden="true" />
      {text.value.learn.start}
    </button>
  );
}
