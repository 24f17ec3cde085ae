import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { type Setting, setting } from './settings.ts';

export const THEMES = ['system', 'light', 'dark', 'contrast'] as const;
export const BACKS = ['navy', 'claret', 'plum', 'teal'] as const;
export const LAYOUTS = ['dial', 'rows'] as const;

export const theme: Setting<(typeof THEMES)[number]> = setting('theme', THEMES);
export const cardBack: Setting<(typeof BACKS)[number]> = setting('back', BACKS);
export const tableLayout: Setting<(typeof LAYOUTS)[number]> = setting('layout', LAYOUTS);
export const fourColours: Setting<boolean> = setting('fourColours', [false, true]);
export const largeIndices: Setting<boolean> = setting('largeIndices', [false, true]);
export const lessMotion: Setting<boolean> = setting('lessMotion', [false, true]);

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => {
    matches.value = list.matches;
  });
  return matches;
}

const prefersDark = media('(prefers-color-scheme: dark)');
const prefersContrast = media('(prefers-contrast: more)');
const prefersStillness = media('(prefers-reduced-motion: reduce)');

export const reducedMotion: ReadonlySignal<boolean> = computed(() => lessMotion.value || prefersStillness.value);

/** Keeps the root element's attributes, which the style sheets read, in step with the settings. */
export function followAppearance(): void {
  const root = document.documentElement;
  effect(() => {
    const system = prefersContrast.value ? 'contrast' : prefersDark.value ? 'dark' : 'light';
    root.dataset.theme = theme.value === 'system' ? system : theme.value;
    root.dataset.back = cardBack.value;
    root.classList.toggle('four-colours', fourColours.value);
    root.classList.toggle('large-indices', largeIndices.value);
    root.classList.toggle('still', reducedMotion.value);
  });
}
