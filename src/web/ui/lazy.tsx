import type { ComponentType } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useHost } from '../platform/host.ts';
import { EVERY_TOPIC, type Language } from '../platform/language.ts';

/** A component that is downloaded, with the rest of the language, when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Failure?: ComponentType,
): ComponentType<Props> {
  // Each host has a language of its own to wait for.
  const loaded = new WeakMap<Language, ComponentType<Props>>();
  return (props) => {
    const { language, notice, dialog, text } = useHost();
    const [failed, setFailed] = useState(false);
    const [Component, setComponent] = useState(() => loaded.get(language));
    function fail() {
      setFailed(true);
      if (Failure) return;
      dialog.value = undefined;
      notice.value = text.value.shell.loadFailed;
    }
    useLayoutEffect(() => {
      Promise.all([load(), language.need(EVERY_TOPIC)]).then(([component]) => {
        loaded.set(language, component);
        setComponent(() => component);
      }, fail);
    }, []);
    return Component ? <Component {...props} /> : failed && Failure ? <Failure /> : null;
  };
}
