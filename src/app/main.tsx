import '../web/ui/styles/theme.css';
import '../web/ui/styles/base.css';
import '../web/ui/styles/controls.css';
import '../web/ui/dialog.css';
import './front.css';
import { render } from 'preact';
import { openEarly } from '../records/web/database.ts';
import { followAppearance } from '../web/page/appearance.ts';
import { host } from '../web/page/host.ts';
import { pageLanguage } from '../web/page/language.ts';
import { fontsReady } from '../web/platform/fonts.ts';
import { HostContext } from '../web/platform/host.ts';
import { App } from './App.tsx';
import { followMain } from './follow-main.ts';
import { recoverFromFailedDownloads } from './offline/recovery.ts';
import { watchForUpdates } from './offline/updates.ts';

// index.html shows this message in a browser that is too old.
if (!document.querySelector('#too-old:not([hidden])')) {
  openEarly();
  followAppearance();
  // The first screen is built while its fonts arrive, and shown when they have.
  document.body.classList.add('awaiting-fonts');
  followMain(fontsReady().then(() => document.body.classList.remove('awaiting-fonts')));
  pageLanguage.follow().then(() =>
    render(
      <HostContext value={host}>
        <App />
      </HostContext>,
      document.body,
    ),
  );
  watchForUpdates();
  recoverFromFailedDownloads();
}
