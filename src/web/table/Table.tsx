import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { Controller, View } from '../../engine/controller/controller.ts';
import { useHost } from '../platform/host.ts';
import { Crowning } from './Crowning.tsx';
import type { GameProps } from './presentation.ts';

export function useView(controller: Controller): View {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const { view } = controller;
  useLayoutEffect(() => {
    // A child's first effect runs before this one, and may have acted.
    if (controller.view !== view) redraw();
    return controller.subscribe(() => redraw());
  }, [controller]);
  return view;
}

/** One controller on one board. It takes all else from its host, so any number can stand in a page. */
export function Table({
  controller,
  Game,
}: {
  readonly controller: Controller;
  readonly Game: ComponentType<GameProps>;
}): JSX.Element {
  const { watched, keyboard } = useHost();
  useLayoutEffect(() => {
    // The board is drawn one render later, once its room has been measured.
    queueMicrotask(() => keyboard.release());
    return watched.subscribe((seen) => controller.watch(seen));
  }, [controller]);
  return (
    <>
      <Game controller={controller} view={useView(controller)} />
      <Crowning />
    </>
  );
}
