import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { notice } from '../app/Notices.tsx';
import { text } from '../page/language.ts';

/** A component that is downloaded when it is first shown. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = signal<ComponentType<Props>>();
  return (props) => {
    useLayoutEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        () => (notice.value = text.value.shell.loadFailed),
      );
    }, []);
    const Component = loaded.value;
    return Component ? <Component {...props} /> : null;
  };
}
