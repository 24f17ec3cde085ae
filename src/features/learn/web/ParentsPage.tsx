import './parents.css';
import { type Signal, signal } from '@preact/signals';
import { ChartNoAxesColumn, Play, SlidersHorizontal } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { text } from '../../../web/page/language.ts';
import { Page } from '../../../web/page/Page.tsx';
import { type Child, childIn, type Family } from '../family.ts';
import { playing } from './children.ts';
import { Picture } from './pictures.tsx';
import { goTo, HOME, handOver, PARENTS_PAGE, PROGRESS_PAGE } from './staying.ts';

/** The id of the child whose report or choices the parent is looking at. It has no effect on who is playing. */
export const viewed: Signal<string | undefined> = signal();

export function viewedChild(family: Family): Child {
  return childIn(family, viewed.value ?? playing.value);
}

export function ChildPicker({ family }: { readonly family: Family }): JSX.Element {
  const { learn } = text.value;
  return (
    <fieldset class="child-picker" aria-label={learn.children}>
      {family.map(({ id, picture }) => (
        <button key={id} type="button" aria-pressed={id === viewedChild(family).id} onClick={() => (viewed.value = id)}>
          <Picture name={picture} label={learn.pictures[picture]} />
        </button>
      ))}
    </fieldset>
  );
}

/** A link's click handler that leaves no entry in the browser's history, unless the link is opened elsewhere. */
function inPlace(follow: () => void): (event: MouseEvent) => void {
  return (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow();
  };
}

function returnToChild(): void {
  viewed.value = undefined;
  handOver();
}

interface Props {
  readonly page: 'choices' | 'progress';
  readonly children: ComponentChildren;
}

/** Each of the parent's two pages leads to the other, and back to the child. */
export function ParentsPage({ page, children }: Props): JSX.Element {
  const { learn } = text.value;
  const other =
    page === 'choices'
      ? { address: PROGRESS_PAGE, Icon: ChartNoAxesColumn, label: learn.progress }
      : { address: PARENTS_PAGE, Icon: SlidersHorizontal, label: learn.choices };
  return (
    <Page title={page === 'choices' ? learn.grownUps : learn.progress} class={`for-parents learn-${page}`}>
      <div class="row ways-on">
        <a class="button primary" href={HOME} onClick={inPlace(returnToChild)}>
          <Play aria-hidden="true" />
          {learn.handOver}
        </a>
        <a class="button" href={other.address} onClick={inPlace(() => goTo(other.address))}>
          <other.Icon aria-hidden="true" />
          {other.label}
        </a>
      </div>
      {children}
    </Page>
  );
}
