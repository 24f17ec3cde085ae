import { Download, Sheet, Trash2, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { calendarDate } from '../../../cards/deal.ts';
import { BackupError } from '../../../session/backup.ts';
import { text } from '../../page/language.ts';
import { resetSettings } from '../../page/settings.ts';
import { download } from '../../platform/download.ts';
import { eraseHistory } from '../../storage/history.ts';
import { closeDialog, Dialog, openDialog } from '../../ui/Dialog.tsx';

function save(contents: string, ending: string, type: string) {
  download(`clock-solitaire-${calendarDate(new Date())}${ending}`, contents, type);
}

function EraseDialog({ erase }: { erase(): void }) {
  const say = text.value.statistics;
  function confirm() {
    closeDialog();
    erase();
  }
  return (
    <Dialog title={say.erase}>
      <p>{say.eraseWarning}</p>
      <div class="menu">
        <button type="button" class="button primary" onClick={closeDialog}>
          {say.keep}
        </button>
        <button type="button" class="button erase" onClick={confirm}>
          {say.erase}
        </button>
      </div>
    </Dialog>
  );
}

export function Backup({ onChange }: { onChange(): Promise<void> }): JSX.Element {
  const say = text.value.statistics;
  const picker = useRef<HTMLInputElement>(null);
  const [progress, setProgress] = useState<number>();
  const [report, setReport] = useState<{ words: string; failed?: true }>();
  const busy = progress !== undefined;

  async function run(job: () => Promise<string>) {
    if (busy) return;
    setProgress(0);
    setReport(undefined);
    try {
      setReport({ words: await job() });
    } catch (error) {
      const words = error instanceof BackupError ? text.value.saves.backupProblem(error.problem) : say.failed;
      setReport({ words, failed: true });
    }
    setProgress(undefined);
  }

  async function exportAll() {
    const files = await (await import('../../storage/export.ts')).exportBackup(setProgress);
    for (const [i, file] of files.entries())
      save(file, files.length > 1 ? `-${i + 1}-of-${files.length}.json` : '.json', 'application/json');
    return say.exported(files.length);
  }

  async function exportCsv() {
    save(await (await import('../../storage/export.ts')).exportSpreadsheet(), '.csv', 'text/csv');
    return say.exported(1);
  }

  function importChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
    if (!file) return;
    run(async () => {
      const added = await (await import('../../storage/import.ts')).importBackup(file, setProgress);
      await onChange();
      return say.imported(added);
    });
  }

  async function erase() {
    await eraseHistory();
    resetSettings();
    await onChange();
    return say.erased;
  }

  const actions = [
    [say.exportBackup, Download, () => run(exportAll)],
    [say.importBackup, Upload, () => picker.current?.click()],
    [say.exportCsv, Sheet, () => run(exportCsv)],
    [say.erase, Trash2, () => openDialog(<EraseDialog erase={() => run(erase)} />)],
  ] as const;

  return (
    <section class="backup stack" aria-labelledby="backup">
      <h2 id="backup">{say.backup}</h2>
      <p class="muted">{say.backupAbout}</p>
      <div class="menu">
        {actions.map(([label, Icon, press]) => (
          <button key={label} type="button" class="button" aria-disabled={busy} onClick={() => busy || press()}>
            <Icon aria-hidden="true" />
            {label}
          </button>
        ))}
      </div>
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={importChosen} />
      <div class="report">
        {busy && <progress value={progress} aria-label={say.working} />}
        <p role="alert" class={report?.failed && 'problem'}>
          {report?.words}
        </p>
      </div>
    </section>
  );
}
