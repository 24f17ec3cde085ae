import { useLayoutEffect, useState } from 'preact/hooks';
import type { Controller } from '../../engine/controller/controller.ts';

/**
 * Opens a controller for as long as a screen shows this `subject`. Gives it, or what it was refused with. `open` gives
 * nothing if it has led to another screen.
 */
export function useController<Opened extends { readonly controller: Controller }>(
  subject: unknown,
  open: () => Promise<Opened | undefined>,
): { readonly opened?: Opened; readonly error?: unknown } {
  const [state, setState] = useState<{ subject: unknown; opened?: Opened; error?: unknown }>();
  useLayoutEffect(() => {
    let wanted = true;
    const opening = open().then(
      (opened) => ({ subject, opened }),
      (error) => ({ subject, opened: undefined, error }),
    );
    opening.then((outcome) => wanted && setState(outcome));
    return () => {
      wanted = false;
      opening.then(({ opened }) => opened?.controller.leave());
    };
  }, [subject]);
  return state && state.subject === subject ? state : {};
}
