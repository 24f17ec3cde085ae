import { POLYFILLED } from '../floor.mjs';
import { scriptFeatures } from './scripts.mjs';
import { styleFeatures } from './styles.mjs';

/** What may be used although a browser of the floor lacks it, and why. */
const EXCUSED = {
  'The build adds it.': POLYFILLED.map((name) => `.${name}`),
  'The code looks for it first.': [
    'navigator.share',
    'navigator.wakeLock',
    'navigator.audioSession',
    '.requestFullscreen',
    '.fullscreenElement',
    '.fullscreenEnabled',
    '.exitFullscreen',
  ],
  'Preact or its signals look for it first.': ['Symbol.dispose', '.dispose', '.moveBefore'],
  'A library has a member of the same name.': ['.displayName', '.memory'],
  'Safari has no forced colours.': ['@media (forced-colors)', 'forced-color-adjust'],
  'A touch screen has no pointer.': [
    'cursor: default',
    'cursor: grab',
    'cursor: grabbing',
    'cursor: none',
    'cursor: pointer',
    'resize',
  ],
  'A grid has it; the data is for flex boxes.': ['align-content: start'],
  'It only adds polish.': [
    '@page',
    '-webkit-tap-highlight-color',
    '-webkit-touch-callout',
    'field-sizing',
    'overscroll-behavior',
    'text-wrap',
    'word-break: auto-phrase',
  ],
};
const excused = new Set(Object.values(EXCUSED).flat());

/** Given built code by its file's name, a line for each feature in it that a browser of the floor lacks. */
export function faultsIn(files) {
  const ownNames = new Set();
  const read = ([file, code]) => [file, file.endsWith('.css') ? styleFeatures(code) : scriptFeatures(code, ownNames)];
  const faults = Object.entries(files)
    .map(read)
    .flatMap(([file, features]) =>
      [...features]
        .filter(([name, browsers]) => browsers.length > 0 && !excused.has(name))
        .map(([name, browsers]) => `${file}: ${name} is not in ${browsers.join(', ')}`),
    );
  return [...new Set(faults)];
}
