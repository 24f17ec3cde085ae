import { useLayoutEffect, useState } from 'preact/hooks';

/** What `read` finds in storage, once it has, and the way to read it again. `read` must not reject. */
export function useStored<Value>(read: () => Promise<Value>): readonly [Value | undefined, () => Promise<void>] {
  const [value, setValue] = useState<Value>();
  const load = () => read().then(setValue);
  useLayoutEffect(() => {
    load();
    // Another tab may have played meanwhile.
    const refresh = () => document.hidden || load();
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, []);
  return [value, load];
}
