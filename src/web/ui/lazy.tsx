import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useHost } from '../platform/host.ts';
import { EVERY_TOPIC } from '../platform/language.ts';

/** A component that is downloaded, with the rest of the language, when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Failure?: ComponentType,
): ComponentType<Props> {
  const loaded = signal<ComponentType<Props>>();
  return (props) => {
    const { language, notice, dialog, text } = useHost();
    const [failed, setFailed] = useState(false);
    function fail() {
      setFailed(true);
      if (Failure) return;
      dialog.value = undefined;
      notice.value = text.value.shell.loadFailed;
    }
    useLayoutEffect(() => {
      Promise.all([load(), language.need(EVERY_TOPIC)]).then(([component]) => (loaded.value = component), fail);
    }, []);
    const Component = loaded.value;
    return Component ? <Component {...props} /> : failed && Failure ? <Failure /> : null;
  };
}
