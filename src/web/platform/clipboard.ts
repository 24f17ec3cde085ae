/** Whether it was copied. There is no clipboard over plain HTTP, and a browser may refuse it anywhere. */
export async function copy(words: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(words);
    return true;
  } catch {
    return false;
  }
}

/** Leaves a field's text ready to be copied by hand. */
export function select(field: HTMLInputElement | HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}
