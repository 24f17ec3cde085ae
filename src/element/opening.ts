import { useLayoutEffect, useState } from 'preact/hooks';
import type { Controller } from '../engine/controller/controller.ts';
import { Saves } from '../engine/controller/saves.ts';
import { memoryStore } from '../engine/controller/store.ts';
import { REAL_TIMERS } from '../engine/controller/timers.ts';
import { loadPresentation } from '../games/web/index.ts';
import { type Host, useHost } from '../web/platform/host.ts';
import { openController, requestOf } from '../web/table/opening.ts';
import type { Presentation } from '../web/table/presentation.ts';
import { type Attributes, DEALING, linkOf } from './attributes.ts';

export interface Opened {
  readonly controller: Controller;
  readonly presentation: Presentation;
}

async function open(attributes: Attributes, host: Host): Promise<Opened> {
  const link = linkOf(attributes);
  const presentation = await loadPresentation(link.screen, host.language);
  // Nothing is stored in somebody else's site.
  const saves = new Saves(memoryStore(), REAL_TIMERS);
  const controller = await openController(presentation, host, saves, 'play', requestOf(presentation, host, link));
  return { controller, presentation };
}

/** The game that the attributes ask for, or what it was refused with. */
export function useOpened(attributes: Attributes): { readonly opened?: Opened; readonly error?: unknown } {
  const host = useHost();
  const asked = JSON.stringify(DEALING.map((name) => attributes[name]));
  const [state, setState] = useState<{ asked: string; opened?: Opened; error?: unknown }>();
  useLayoutEffect(() => {
    let wanted = true;
    const opening = open(attributes, host);
    opening.then(
      (opened) => wanted && setState({ asked, opened }),
      (error) => wanted && setState({ asked, error }),
    );
    return () => {
      wanted = false;
      setState(undefined);
      host.dialog.value = undefined;
      opening.then(
        ({ controller }) => controller.leave(),
        () => {},
      );
    };
  }, [asked]);
  return state?.asked === asked ? state : {};
}
