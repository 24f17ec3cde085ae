import { Download, Sheet, Trash2, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { calendarDate } from '../../../cards/deal.ts';
import { BackupError } from '../../../records/backup.ts';
import { eraseRecords } from '../../../records/web/erase.ts';
import { exportBackup, exportSpreadsheet } from '../../../records/web/export.ts';
import { importBackup } from '../../../records/web/import.ts';
import { mayForgetSite } from '../../../records/web/persistence.ts';
import { openDialog } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { exportSettings, importSettings, resetSettings } from '../../../web/page/settings.ts';
import { download } from '../../../web/platform/download.ts';
import type { SettingValues } from '../../../web/platform/settings.ts';
import { ConfirmDialog } from '../../../web/ui/ConfirmDialog.tsx';

/** These settings say what was last opened on a device, and who was playing. They stay with it. */
const LAST_OPENED = ['game', 'class', 'learnChild'];

function save(contents: string, ending: string, type: string) {
  download(`clock-solitaire-${calendarDate(new Date())}${ending}`, contents, type);
}

function EraseDialog({ erase }: { erase(): void }) {
  const say = text.value.statistics;
  return (
    <ConfirmDialog title={say.erase} confirm={say.erase} cancel={say.keep} onConfirm={erase}>
      <p>{say.eraseWarning}</p>
    </ConfirmDialog>
  );
}

export function Backup(): JSX.Element {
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
      setReport({ words: await job() });
    } catch (error) {
      const words = error instanceof BackupError ? text.value.saves.backupProblem(error.problem) : say.failed;
      setReport({ words, failed: true });
    }
    setProgress(undefined);
  }

  async function exportAll() {
    const { files, partial } = await exportBackup(exportSettings(), setProgress);
    for (const [i, file] of files.entries())
      save(file, files.length > 1 ? `-${i + 1}-of-${files.length}.json` : '.json', 'application/json');
    return partial ? `${say.exported(files.length)} ${say.exportedPartly}` : say.exported(files.length);
  }

  async function exportCsv() {
    save(await exportSpreadsheet(), '.csv', 'text/csv');
    return say.exported(1);
  }

  function importChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // Otherwise choosing the same file again would do nothing.
    input.value = '';
    if (!file) return;
    run(async () => {
      const { settings, documents, added, advanced, kept } = await importBackup(file, setProgress);
      const chosen = Object.fromEntries(Object.entries(settings).filter(([name]) => !LAST_OPENED.includes(name)));
      if (Object.entries(chosen).some(([name, value]) => exportSettings()[name] !== value)) setOffered(chosen);
      return [
        say.imported.added(added),
        advanced > 0 && say.imported.advanced(advanced),
        kept > 0 && say.imported.kept(kept),
        documents > 0 && say.importedDocuments(documents),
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
    await eraseRecords();
    resetSettings();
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
      {mayForgetSite() && <p class="muted">{text.value.shell.mayForget}</p>}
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
