import { type Component, createElement, type FunctionComponent } from 'preact';

/** Skips a component while its props stay the same. React's `memo` would bring all of `preact/compat` with it. */
export function memo<Props extends object>(draw: FunctionComponent<Props>): FunctionComponent<Props> {
  return function (this: Component<Props>, props: Props) {
    this.shouldComponentUpdate = (next) =>
      (Object.keys({ ...props, ...next }) as (keyof Props)[]).some((name) => next[name] !== props[name]);
    return createElement(draw, props);
  };
}
