import type { JSX } from 'preact';
import { at } from '../../../../../cards/card.ts';
import { host } from '../../../../../web/page/host.ts';

import { text } from '../../../../../web/page/language.ts';
import { number } from '../../../../../web/page/numbers.ts';
import { GUESSES } from '../../../tally.ts';
import { guesses } from '../../class/lists.ts';
import { Counting } from './Counting.tsx';
import { type Column, DotPlot } from './DotPlot.tsx';

const describe = (guess: number) => text.value.lesson.oneIn(number(guess));
const total = () => text.value.lesson.guess.total(guesses.values.value.length);

export function guessColumns(): Column[] {
  const all = guesses.values.value;
  return GUESSES.map((guess) => ({
    label: String(guess),
    name: describe(guess),
    count: all.filter((each) => each === guess).length,
    isLatest: all.at(-1) === guess,
  }));
}

function add(column: number): void {
  const guess = at(GUESSES, column);
  guesses.add(guess);
  host.announce(`${describe(guess)}.`, total());
}

export function Guesses(): JSX.Element {
  return (
    <>
      <Counting list={guesses} total={total} describe={describe} />
      <DotPlot columns={guessColumns()} axis={text.value.lesson.guess.axis} press={add} />
    </>
  );
}
