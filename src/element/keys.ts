/** Keeps the keys that the table uses from setting off the page's shortcuts too. Call it after the table listens. */
export function keepUsedKeys(root: ShadowRoot, signal: AbortSignal): void {
  const used = new Set<string>();

  function isUsed({ defaultPrevented, key, target }: KeyboardEvent): boolean {
    if (defaultPrevented) return true;
    if (!(target instanceof Element)) return false;
    // These the browser handles for the table.
    if (target.closest('dialog')) return true;
    if (target.matches('input')) return /^(Arrow|Page|Home|End)/.test(key);
    return target.matches('button, a') && (key === 'Enter' || key === ' ');
  }

  function keep(event: KeyboardEvent) {
    if (event.type === 'keydown') {
      if (isUsed(event)) used.add(event.code);
      else used.delete(event.code);
    }
    if (used.has(event.code)) event.stopPropagation();
    if (event.type === 'keyup') used.delete(event.code);
  }

  for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, keep as EventListener, { signal });
}
