import './parents.css';
import { ChartNoAxesColumn, Play, SlidersHorizontal } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { text } from '../../page/language.ts';
import { Page } from '../../page/Page.tsx';
import { PARENTS_PAGE } from './Gate.tsx';

const CHILDS_SCREEN = '#/learn';

/** Leaves no entry in the browser's history, or the child's Back would lead round the gate. */
function replacePage(event: MouseEvent & { currentTarget: HTMLAnchorElement }): void {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  location.replace(event.currentTarget.href);
}

interface Props {
  readonly page: 'choices' | 'progress';
  readonly children: ComponentChildren;
}

/** Each of the parent's two pages leads to the other, and back to the child. */
export function ParentsPage({ page, children }: Props): JSX.Element {
  const { learn } = text.value;
  const [title, other, Icon, label] =
    page === 'choices'
      ? [learn.grownUps, '#/statistics/learn', ChartNoAxesColumn, learn.progress]
      : [learn.progress, PARENTS_PAGE, SlidersHorizontal, learn.choices];
  return (
    <Page title={title} class={`for-parents learn-${page}`}>
      <div class="row ways-on">
        <a class="button primary" href={CHILDS_SCREEN} onClick={replacePage}>
          <Play aria-hidden="true" />
          {learn.handOver}
        </a>
        <a class="button" href={other} onClick={replacePage}>
          <Icon aria-hidden="true" />
          {label}
        </a>
      </div>
      {children}
    </Page>
  );
}
