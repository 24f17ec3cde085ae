import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';

const visible = signal(!document.hidden);

document.addEventListener('visibilitychange', () => {
  visible.value = !document.hidden;
});

export const openDialogs: Signal<number> = signal(0);

/** Whether the table can be seen. Whatever moves by itself waits while it cannot. */
export const attentive: ReadonlySignal<boolean> = computed(() => visible.value && openDialogs.value === 0);
