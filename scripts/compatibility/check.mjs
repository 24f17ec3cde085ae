import { POLYFILLED } from '../floor.mjs';
import { scriptFeatures } from './scripts.mjs';
import { styleFeatures } from './styles.mjs';

/** What may be used although a browser of the floor lacks it, and why. */
const EXCUSED = {
  'The build adds it.': POLYFILLED.map((name) => `.${name}`),
  'It is looked for first.': [],
  'Nothing is lost without it.': [],
};
const excused = new Set(Object.values(EXCUSED).flat());

/** A line for each feature of a built script or style sheet that a browser of the floor lacks. */
export function faultsIn(file, code) {
  const features = file.endsWith('.css') ? styleFeatures(code) : scriptFeatures(code);
  const faults = [...features].filter(([name, browsers]) => browsers.length > 0 && !excused.has(name));
  return [...new Set(faults.map(([name, browsers]) => `${file}: ${name} is not in ${browsers.join(', ')}`))];
}
