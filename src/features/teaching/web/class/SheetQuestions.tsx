import type { JSX } from 'preact';
import { text } from '../../../../web/page/language.ts';
import { type Axis, numbersIn } from '../../sheet/cells.ts';
import { MOST_GAMES } from '../../sheet/reading.ts';
import type { Reason } from '../../sheet/ticks.ts';
import { firstSeries, type Scale } from '../../sheet/totals.ts';
import { chooseKind, layout, reading, sheet, skipsBadCells, tick } from './pasting.ts';
import { nameOf, shorten } from './SheetGrid.tsx';

const AXES = ['column', 'row'] as const;
const MOST_NAMED = 3;

/** The first few of some sentences, and how many more there are. */
function firstFew<Item>(items: readonly Item[], spell: (item: Item) => string): string[] {
  const more = items.length - MOST_NAMED;
  return [...items.slice(0, MOST_NAMED).map(spell), ...(more > 0 ? [text.value.lesson.paste.more(more)] : [])];
}

/** "Column A (1, 2, 4)". */
function describe(axis: Axis, index: number): string {
  const cells = sheet.value.cells[axis][index] ?? [];
  const start = cells.slice(0, MOST_NAMED).map((cell) => shorten(cell.text));
  return `${nameOf(axis, index)}${start.length ? ` (${start.join(', ')}${cells.length > MOST_NAMED ? ' …' : ''})` : ''}`;
}

function SeriesQuestion({ axis, index, reason }: { axis: Axis; index: number; reason: Reason }): JSX.Element {
  const say = text.value.lesson.paste;
  return (
    <>
      <p class="paste-question">{say.question(describe(axis, index), say.doubts[reason])}</p>
      <div class="row">
        {[true, false].map((isOn) => (
          <button key={isOn} type="button" class="button" data-once onClick={() => tick(axis, index, isOn)}>
            {isOn ? say.count : say.leaveOut}
          </button>
        ))}
      </div>
    </>
  );
}

function BadCells(): JSX.Element {
  const say = text.value.lesson.paste;
  const { badCells } = reading.value;
  const sentences = firstFew(badCells, ({ cell, fault }) =>
    say.badCell[fault](sheet.value.rows[cell.row]?.line ?? 0, shorten(cell.text)),
  );
  return (
    <>
      <p class={skipsBadCells.value ? 'muted' : 'problem'}>{sentences.join(' ')}</p>
      <label class="check">
        <input
          type="checkbox"
          checked={skipsBadCells.value}
          onChange={(event) => (skipsBadCells.value = event.currentTarget.checked)}
        />
        {say.skip(badCells.length)}
      </label>
    </>
  );
}

/** Names what has numbers and is not counted, since it may lie out of sight in the grid. */
export function LeftOut(): JSX.Element | null {
  const say = text.value.lesson.paste;
  const leftOut = AXES.flatMap((axis) =>
    layout.value.ticks[axis].flatMap(({ state, reason }, index) =>
      state === 'off' && reason !== 'empty' && numbersIn(sheet.value.cells[axis][index] ?? []).length > 0
        ? [{ axis, index, reason }]
        : [],
    ),
  );
  if (leftOut.length === 0 || reading.value.counted.size === 0) return null;
  const names = firstFew(leftOut, ({ axis, index, reason }) =>
    reason ? `${nameOf(axis, index)} (${say.reasons[reason]}).` : `${nameOf(axis, index)}.`,
  );
  return <p class="muted paste-left-out">{say.leftOut(names.join(' '))}</p>;
}

/** What the teacher must settle or should know before the sheet is added. */
export function SheetQuestions(): JSX.Element {
  const say = text.value.lesson.paste;
  const { obstacle, badCells } = reading.value;
  switch (obstacle?.kind) {
    case 'series':
      return <SeriesQuestion {...obstacle} />;
    case 'kind':
      return <p class="paste-question">{say.whichKind(say.kinds.games, say.kinds.totals)}</p>;
    case 'scale':
      return <p class="paste-question">{say.whichScale}</p>;
    case 'quotes':
      return <p class="problem">{firstFew(sheet.value.brokenLines, say.strayQuote).join(' ')}</p>;
    case 'not-thirteen':
      return <p class="problem">{say.notThirteen(obstacle.totals)}</p>;
    case 'too-many':
      return <p class="problem">{say.tooMany(MOST_GAMES)}</p>;
  }
  return (
    <>
      {obstacle?.kind === 'no-games' && <p class="problem">{say.noGames}</p>}
      {badCells.length > 0 && <BadCells />}
    </>
  );
}

/** For totals: the row or column that gives their hours. */
export function ScaleChoice(): JSX.Element {
  const say = text.value.lesson.paste;
  const { scale } = layout.value;
  const scales = AXES.flatMap((axis): Scale[] => [
    ...firstSeries(sheet.value, axis).map(({ index }) => ({ axis, index })),
    { axis },
  ]);
  const chosen = scales.findIndex(({ axis, index }) => axis === scale?.axis && index === scale.index);
  return (
    <label>
      {say.scale}
      <select value={chosen} onChange={(event) => chooseKind('totals', scales[Number(event.currentTarget.value)])}>
        {chosen < 0 && <option value={-1}>…</option>}
        {scales.map(({ axis, index }, i) => (
          <option key={i} value={i}>
            {index === undefined ? say.inOrder[axis] : describe(axis, index)}
          </option>
        ))}
      </select>
    </label>
  );
}
