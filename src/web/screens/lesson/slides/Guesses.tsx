import type { JSX } from 'preact';
import { at } from '../../../../cards/card.ts';
import { host } from '../../../page/host.ts';

import { text } from '../../../page/language.ts';
import { number } from '../../odds/format.ts';
import { GUESSES } from '../classes/class.ts';
import { changeClass, current } from '../classes/store.ts';
import { Counting } from './Counting.tsx';
import { type Column, DotPlot } from './DotPlot.tsx';

export function guessColumns(): Column[] {
  const { guesses } = current.value;
  return GUESSES.map((guess) => ({
    label: String(guess),
    name: text.value.lesson.oneIn(number(guess)),
    count: guesses.filter((each) => each === guess).length,
    isLatest: guesses.at(-1) === guess,
  }));
}

const total = () => text.value.lesson.guess.total(current.value.guesses.length);

function add(column: number): void {
  const guess = at(GUESSES, column);
  changeClass(({ guesses }) => ({ guesses: [...guesses, guess] }));
  host.announce(`${text.value.lesson.oneIn(number(guess))}.`, total());
}

function undo(): void {
  changeClass(({ guesses }) => ({ guesses: guesses.slice(0, -1) }));
  host.announce(text.value.play.undone, total());
}

export function Guesses(): JSX.Element {
  return (
    <>
      <Counting total={total()} undo={current.value.guesses.length ? undo : undefined} />
      <DotPlot columns={guessColumns()} axis={text.value.lesson.guess.axis} press={add} />
    </>
  );
}
