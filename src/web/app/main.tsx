import '../ui/styles/theme.css';
import '../ui/styles/base.css';
import '../ui/styles/controls.css';
import '../ui/dialog.css';
import { render } from 'preact';
import { followAppearance } from '../page/appearance.ts';
import { host } from '../page/host.ts';
import { pageLanguage } from '../page/language.ts';
import { fontsReady } from '../platform/fonts.ts';
import { HostContext } from '../platform/host.ts';
import { openEarly } from '../storage/database.ts';
import { App } from './App.tsx';
import { followMain } from './follow-main.ts';
import { recoverFromFailedDownloads } from './offline/recovery.ts';
import { watchForUpdates } from './offline/updates.ts';

// index.html leaves its message there in a browser that is too old.
if (!document.getElementById('too-old')) {
  openEarly();
  followAppearance();
  followMain();
  Promise.all([pageLanguage.follow(), fontsReady()]).then(() =>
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
