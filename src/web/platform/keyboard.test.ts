import { expect, test } from 'vitest';
import { keyOf } from './keyboard.ts';

test.each([
  ['Russian', { key: 'т', code: 'KeyN' }, 'n'],
  ['Greek', { key: 'ζ', code: 'KeyZ' }, 'z'],
  ['the top row of AZERTY, without Shift', { key: 'é', code: 'Digit2' }, '2'],
  ['a Latin letter in another place', { key: 'a', code: 'KeyQ' }, 'a'],
  ['the question mark of AZERTY', { key: '?', code: 'KeyM', shiftKey: true }, '?'],
  ['a named key', { key: 'Escape', code: 'Escape' }, 'escape'],
  ['Ctrl+Y', { key: 'y', code: 'KeyY', ctrlKey: true }, 'y'],
  ['Ctrl+Shift+Z', { key: 'Z', code: 'KeyZ', ctrlKey: true, shiftKey: true }, 'y'],
  ['Ctrl+Z in Russian', { key: 'я', code: 'KeyZ', ctrlKey: true }, 'z'],
  ['Cmd+Y, which is the browser’s history', { key: 'y', code: 'KeyY', metaKey: true }, undefined],
  ['Ctrl+R', { key: 'r', code: 'KeyR', ctrlKey: true }, undefined],
])('%s', (_, event, key) => expect(keyOf(event)).toBe(key));
