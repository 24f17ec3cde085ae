import { ClipboardPaste } from 'lucide-preact';
import type { JSX } from 'preact';
import { SCORES, type Scores, WIN } from '../../../../../records/classes.ts';
import { host, openDialog } from '../../../../../web/page/host.ts';
import { text } from '../../../../../web/page/language.ts';
import { useKeys } from '../../../../../web/platform/host.ts';
import { scoresOf } from '../../../tally.ts';
import { entries } from '../../class/lists.ts';
import { PasteDialog } from '../../class/PasteDialog.tsx';
import { pooledScores, summaryOf } from '../../class/store.ts';
import { Counting } from './Counting.tsx';
import { DotPlot } from './DotPlot.tsx';

/** Ten, Jack and Queen stand for their hours, as on the clock. */
const KEYS = '0123456789tjq';

const total = () => summaryOf(pooledScores.value);

function describe(entry: number | Scores): string {
  return typeof entry === 'number' ? text.value.lesson.tally.hours(entry) : summaryOf(entry);
}

function add(hours: number): void {
  entries.add(hours);
  host.announce(`${describe(hours)}.`, total());
}

export function Tally(): JSX.Element {
  const say = text.value.lesson.tally;
  const own = scoresOf(entries.values.value).hours;
  const { hours, lost } = pooledScores.value;
  useKeys(Object.fromEntries(SCORES.map((score) => [KEYS.charAt(score), () => add(score)])));
  const columns = hours.map((count, score) => ({
    label: String(score),
    name: say.hours(score),
    key: KEYS.charAt(score).toUpperCase(),
    count,
    borrowed: count - (own[score] ?? 0),
    isWin: score === WIN,
    isLatest: score === entries.values.value.at(-1),
  }));
  return (
    <>
      <Counting list={entries} total={total} describe={describe}>
        <button type="button" class="button" aria-haspopup="dialog" onClick={() => openDialog(<PasteDialog />)}>
          <ClipboardPaste aria-hidden="true" />
          <span class="counting-word">{text.value.lesson.paste.open}</span>
        </button>
      </Counting>
      <DotPlot columns={columns} axis={lost ? say.unplaced(lost) : say.axis} press={add} />
    </>
  );
}
