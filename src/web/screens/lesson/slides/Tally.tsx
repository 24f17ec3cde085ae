import { ClipboardPaste } from 'lucide-preact';
import type { JSX } from 'preact';
import { host, openDialog } from '../../../page/host.ts';
import { text } from '../../../page/language.ts';
import { useKeys } from '../../../platform/host.ts';
import { SCORES, scoresOf, WIN } from '../classes/class.ts';
import { PasteDialog } from '../classes/PasteDialog.tsx';
import { changeClass, current, pooled, summaryOf } from '../classes/store.ts';
import { Counting } from './Counting.tsx';
import { DotPlot } from './DotPlot.tsx';

/** Ten, Jack and Queen stand for their hours, as on the clock. */
const KEYS = '0123456789tjq';

const total = () => summaryOf(pooled.value);

function add(hours: number): void {
  changeClass(({ entries }) => ({ entries: [...entries, hours] }));
  host.announce(`${text.value.lesson.tally.hours(hours)}.`, total());
}

function undo(): void {
  changeClass(({ entries }) => ({ entries: entries.slice(0, -1) }));
  host.announce(text.value.play.undone, total());
}

export function Tally(): JSX.Element {
  const say = text.value.lesson.tally;
  const { entries } = current.value;
  const own = scoresOf(entries).hours;
  const { hours, lost } = pooled.value;
  useKeys(Object.fromEntries(SCORES.map((score) => [KEYS.charAt(score), () => add(score)])));
  const columns = hours.map((count, score) => ({
    label: String(score),
    name: say.hours(score),
    count,
    borrowed: count - (own[score] ?? 0),
    isWin: score === WIN,
    isLatest: score === entries.at(-1),
  }));
  return (
    <>
      <Counting total={total()} undo={entries.length ? undo : undefined}>
        <button type="button" class="button" aria-haspopup="dialog" onClick={() => openDialog(<PasteDialog />)}>
          <ClipboardPaste aria-hidden="true" />
          <span class="counting-word">{text.value.lesson.paste.open}</span>
        </button>
      </Counting>
      <DotPlot columns={columns} axis={lost ? say.unplaced(lost) : say.axis} press={add} />
    </>
  );
}
