import '../ui/styles/theme.css';
import '../ui/styles/base.css';
import '../ui/styles/controls.css';
import { render } from 'preact';
import { followAppearance } from '../platform/appearance.ts';
import { fontsReady } from '../platform/fonts.ts';
import { listenForKeys } from '../platform/keys.ts';
import { followLanguage } from '../platform/language.ts';
import { openEarly } from '../storage/database.ts';
import { App } from './App.tsx';
import { watchForUpdates } from './offline/updates.ts';

openEarly();
listenForKeys();
followAppearance();
Promise.all([followLanguage(), fontsReady()]).then(() => render(<App />, document.body));
watchForUpdates();
