import { useLayoutEffect, useState } from 'preact/hooks';
import type { Controller } from '../../session/controller/controller.ts';
import { memoryStore } from '../../session/controller/memory-store.ts';
import { Saves } from '../../session/controller/saves.ts';
import { REAL_TIMERS } from '../../session/controller/timers.ts';
import { loadPresentation } from '../games/presentations.ts';
import { type Host, useHost } from '../platform/host.ts';
import { openController, requestOf } from '../table/opening.ts';
import type { Presentation } from '../table/presentation.ts';
import { type Attributes, DEALING, linkOf } from './attributes.ts';

export interface Opened {
  readonly controller: Controller;
  readonly presentation: Presentation;
}

async function open(attributes: Attributes, host: Host): Promise<Opened> {
  const link = linkOf(attributes);
  const presentation = await loadPresentation(link.screen, host.language);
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
