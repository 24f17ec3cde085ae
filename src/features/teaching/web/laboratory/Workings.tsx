import './workings.css';
import { Download, Link } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { downloadCsv } from '../../../../records/web/csv.ts';
import { host } from '../../../../web/page/host.ts';
import { text } from '../../../../web/page/language.ts';
import { copy, select } from '../../../../web/platform/clipboard.ts';
import { columnsOf, type Row, RowTable } from './RowTable.tsx';

interface Props {
  /** The CSV file's name. */
  readonly name: string;
  /** Called only for the table or the file, since a run redraws ten times a second. */
  rows(): readonly Row[];
  readonly formula: string;
  /** Decimal places of the percentages in the table. */
  readonly decimals?: number;
}

/** What lies one step down from an experiment: its formula, its table, its CSV and its link. */
export function Workings({ name, rows, formula, decimals = 2 }: Props): JSX.Element {
  const { odds } = text.value;
  const [isTableOpen, setTableOpen] = useState(false);
  const [shared, setShared] = useState<{ address: string; copied: boolean }>();
  const now = shared?.address === location.href ? shared : undefined;

  async function copyLink(): Promise<void> {
    const address = location.href;
    const copied = await copy(address);
    setShared({ address, copied });
    if (copied) host.announce(odds.copied);
  }

  function download(): void {
    const all = rows();
    downloadCsv(name, [columnsOf(all), ...all.map(Object.values)]);
  }

  return (
    <div class="lab-workings">
      <details>
        <summary>{odds.formula}</summary>
        <p>{formula}</p>
      </details>
      <details onToggle={(event) => setTableOpen(event.currentTarget.open)}>
        <summary>{odds.table}</summary>
        {isTableOpen && <RowTable rows={rows()} decimals={decimals} />}
      </details>
      <div class="row">
        <button type="button" class="button" onClick={copyLink}>
          <Link aria-hidden="true" />
          {now?.copied ? odds.copied : odds.copyLink}
        </button>
        <button type="button" class="button" onClick={download}>
          <Download aria-hidden="true" />
          {odds.download}
        </button>
      </div>
      {now?.copied === false && <input type="text" readOnly aria-label={odds.link} value={now.address} ref={select} />}
    </div>
  );
}
