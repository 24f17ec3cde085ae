import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameId } from '../../engine/game-ids.ts';
import { text } from './language.ts';

interface Props {
  readonly title: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A screen for reading. It scrolls under the header, and takes the focus so that a screen reader starts there. */
export function Page({ title, class: look = '', children }: Props): JSX.Element {
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => page.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    document.title = text.value.shell.pageTitle(title);
  }, [title]);
  return (
    <main class="page paper" ref={page} tabIndex={-1} aria-label={title}>
      <div class={`page-body stack ${look}`}>
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}

export function Problem({ message, game }: { readonly message: string; readonly game: GameId }): JSX.Element {
  return (
    <Page title={text.value.shell.badLink}>
      <p class="problem" role="alert">
        {message}
      </p>
      <div class="row">
        <a class="button primary" href={`#/${game}`}>
          {text.value.shell.playGame(text.value.games[game].name)}
        </a>
      </div>
    </Page>
  );
}

/** Without the app to come back to, a reload would put the browser's error page in place of a game that works. */
export async function reloadIfReachable(): Promise<void> {
  const response = await fetch(location.pathname, { cache: 'no-store' }).catch(() => undefined);
  if (response?.ok) location.reload();
}

export function LoadFailure(): JSX.Element {
  return (
    <Page title={text.value.shell.loadFailed}>
      <div class="row">
        <button type="button" class="button primary" onClick={reloadIfReachable}>
          {text.value.shell.tryAgain}
        </button>
      </div>
    </Page>
  );
}
