import { computed } from '@preact/signals';
import type { Host } from '../platform/host.ts';
import { reducedMotion, tableLayout } from './appearance.ts';
import { text } from './language.ts';

export const host: Host = { text, reducedMotion, inRows: computed(() => tableLayout.value === 'rows') };
