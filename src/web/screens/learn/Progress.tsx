import type { JSX } from 'preact';
import { text } from '../../page/language.ts';
import { Page } from '../../page/Page.tsx';

/** For the parent: what the child has shown. */
export function Progress(): JSX.Element {
  const { learn, shell } = text.value;
  return (
    <Page title={shell.learn}>
      <a class="button primary" href="#/learn">
        {learn.start}
      </a>
    </Page>
  );
}
