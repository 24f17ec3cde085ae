import { useLayoutEffect, useState } from 'preact/hooks';
import type { Controller } from '../../session/controller/controller.ts';
import type { Parts } from '../../session/controller/opening.ts';
import type { Round } from '../../session/round.ts';
import { loadPresentation } from '../games/presentations.ts';
import { type Host, useHost } from '../platform/host.ts';
import { openController, requestOf } from '../table/opening.ts';
import type { Presentation } from '../table/presentation.ts';
import { type Attributes, DEALING, linkOf } from './attributes.ts';

export interface Opened {
  readonly controller: Controller;
  readonly presentation: Presentation;
}

/** Nothing is stored, which spares the page the code that reads saves. She can still go back to the game she left. */
function noSaves(left: () => Round | undefined): Parts['saves'] {
  return {
    async rounds() {
      const round = left();
      return round ? [{ round, decided: false }] : [];
    },
    save: async () => {},
    catchUp: async () => {},
    follow: () => () => {},
  };
}

async function open(attributes: Attributes, host: Host): Promise<Opened> {
  const link = linkOf(attributes);
  const presentation = await loadPresentation(link.screen, host.language);
  let controller: Controller | undefined;
  const saves = noSaves(() => controller?.view.left);
  controller = await openController(presentation, host, saves, 'play', requestOf(presentation, host, link));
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
