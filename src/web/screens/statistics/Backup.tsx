import { Download, Sheet, Trash2, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { calendarDate } from '../../../cards/deal.ts';
import { BackupError } from '../../../session/backup.ts';
import { closeDialog, openDialog } from '../../page/host.ts';
import { text } from '../../page/language.ts';
import { saves, tellOtherTabs } from '../../page/saves.ts';
import { exportSettings, importSettings, resetSettings } from '../../page/settings.ts';
import { download } from '../../platform/download.ts';
import type { SettingValues } from '../../platform/settings.ts';
import { eraseHistory } from '../../storage/history.ts';
import { Dialog } from '../../ui/Dialog.tsx';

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
  const [offered, setOffered] = useState<SettingValues>();
  const busy = progress !== undefined;

  async function run(job: () => Promise<string>) {
    if (busy) return;
    setProgress(0);
    setReport(undefined);
    setOffered(undefined);
    try {
      await saves.flush();
      setReport({ words: await job() });
    } catch (error) {
      const words = error instanceof BackupError ? text.value.saves.backupProblem(error.problem) : say.failed;
      setReport({ words, failed: true });
    }
    setProgress(undefined);
  }

  async function exportAll() {
    const files = await (await import('../../storage/export.ts')).exportBackup(exportSettings(), setProgress);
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
      const { settings, papers, added, advanced, kept } = await (await import('../../storage/import.ts')).importBackup(
        file,
        setProgress,
      );
      await onChange();
      tellOtherTabs();
      // The game last opened is not a choice that she would miss.
      const { game: _, ...chosen } = settings;
      if (Object.entries(chosen).some(([name, value]) => exportSettings()[name] !== value)) setOffered(chosen);
      return [
        say.imported.added(added),
        advanced > 0 && say.imported.advanced(advanced),
        kept > 0 && say.imported.kept(kept),
        papers > 0 && say.importedPapers(papers),
      ]
        .filter(Boolean)
        .join(' ');
    });
  }

  function takeSettings() {
    if (offered) importSettings(offered);
    setOffered(undefined);
    setReport({ words: text.value.statistics.settingsTaken });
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
        {offered && (
          <div class="row">
            <p>{say.otherSettings}</p>
            <button type="button" class="button" onClick={takeSettings}>
              {say.takeSettings}
            </button>
          </div>
        )}
      </div>
    </section>
  );
}
