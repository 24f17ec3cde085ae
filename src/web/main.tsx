import './styles/theme.css';
import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { watchForUpdates } from './offline/updates.ts';
import { followAppearance } from './platform/appearance.ts';
import { fontsReady } from './platform/fonts.ts';
import { listenForKeys } from './platform/keys.ts';
import { followLanguage } from './platform/language.ts';
import { App } from './shell/App.tsx';
import { openEarly } from './storage/database.ts';

openEarly();
listenForKeys();
followAppearance();
Promise.all([followLanguage(), fontsReady()]).then(() => render(<App />, document.body));
watchForUpdates();
