import { effect } from '@preact/signals';
import { LAYOUT, LESS_MOTION } from '../platform/host.ts';
import { host } from './host.ts';
import { language } from './language.ts';
import { type Setting, setting, settings } from './settings.ts';

export const THEMES = ['system', 'light', 'dark', 'contrast'] as const;
export const BACKS = ['navy', 'claret', 'plum', 'teal'] as const;
export const LAYOUTS = ['dial', 'rows'] as const;

export const theme: Setting<(typeof THEMES)[number]> = setting('theme', THEMES);
export const cardBack: Setting<(typeof BACKS)[number]> = setting('back', BACKS);
export const tableLayout: Setting<(typeof LAYOUTS)[number]> = settings(LAYOUT);
export const fourColours: Setting<boolean> = setting('fourColours', [false, true]);
export const largeIndices: Setting<boolean> = setting('largeIndices', [false, true]);
export const lessMotion: Setting<boolean> = settings(LESS_MOTION);

const prefersDark = host.media('(prefers-color-scheme: dark)');
const prefersContrast = host.media('(prefers-contrast: more)');

/** Keeps the root element's attributes, which the style sheets read, in step with the settings. */
export function followAppearance(): void {
  const root = document.documentElement;
  effect(() => {
    const system = prefersContrast.value ? 'contrast' : prefersDark.value ? 'dark' : 'light';
    root.dataset.theme = theme.value === 'system' ? system : theme.value;
    root.dataset.back = cardBack.value;
    root.classList.toggle('four-colours', fourColours.value);
    root.classList.toggle('large-indices', largeIndices.value);
    root.classList.toggle('still', host.reducedMotion.value);
    root.lang = language.value;
  });
}
