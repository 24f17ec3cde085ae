import type { ComponentType } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { useHost } from '../platform/host.ts';
import type { Language } from '../platform/language.ts';

/**
 * A component that is downloaded, with the rest of the language, when it is first shown. If that fails, `Failure` or a
 * sentence stands in its place. A whole dialog has no place, so it is called off with a notice.
 */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  Failure: ComponentType = LoadFailure,
): ComponentType<Props> {
  // Each host has a language of its own to wait for.
  const loaded = new WeakMap<Language, ComponentType<Props>>();
  return function Lazy(props) {
    const { language, notice, dialog, text } = useHost();
    const [failed, setFailed] = useState(false);
    const [Component, setComponent] = useState(() => loaded.get(language));
    function fail() {
      if (dialog.peek()?.type !== Lazy) return setFailed(true);
      dialog.value = undefined;
      notice.value = text.value.shell.loadFailed;
    }
    useLayoutEffect(() => {
      Promise.all([load(), language.need('screens'), language.need('games')]).then(([component]) => {
        loaded.set(language, component);
        setComponent(() => component);
      }, fail);
    }, []);
    if (Component) return <Component {...props} />;
    return failed ? <Failure /> : null;
  };
}

function LoadFailure() {
  return (
    <p class="problem" role="alert">
      {useHost().text.value.shell.loadFailed}
    </p>
  );
}
