// The parent's choices, one level down from the child's screen.
import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { PICTURES, type Picture as PictureName } from '../../../records/children.ts';
import { SUIT_PATHS } from '../../../web/board/suits.ts';
import { openDialog } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { Check, Choices } from '../../../web/ui/Choices.tsx';
import { ConfirmDialog } from '../../../web/ui/ConfirmDialog.tsx';
import { firstSuits } from '../dealing.ts';
import { CHOICES, type Child, type Choices as ChildChoices, type Family, freePictures } from '../family.ts';
import { addChild, choose, makeOne, removeChild, setPicture, useFamily } from './children.ts';
import { ChildPicker, ParentsPage, viewed, viewedChild } from './ParentsPage.tsx';
import { Picture } from './pictures.tsx';
import { VoicePicker } from './VoicePicker.tsx';

/** In the form that `Choices` and `Check` take. */
function bound<Value>(value: Value, change: (value: Value) => void): { value: Value } {
  return {
    get value() {
      return value;
    },
    set value(chosen) {
      change(chosen);
    },
  };
}

function choiceOf<Name extends keyof ChildChoices>(child: Child, name: Name) {
  return bound(child.choices[name], (value) => choose(child, name, value));
}

const nameOf = ({ picture }: Child) => text.value.learn.pictures[picture];

function suitsLabel(count: number) {
  return (
    <>
      {count}
      <svg class="suits" viewBox={`-55 -55 ${count * 110} 110`} aria-hidden="true">
        {firstSuits(count).map((suit, place) => (
          <path key={suit} d={SUIT_PATHS[suit]} transform={`translate(${place * 110})`} />
        ))}
      </svg>
    </>
  );
}

function askToRemove(child: Child): void {
  const { learn } = text.value;
  openDialog(
    <ConfirmDialog
      title={learn.removeChildQuestion(nameOf(child))}
      confirm={learn.remove}
      cancel={learn.keep}
      onConfirm={() => removeChild(child)}
    >
      <p>{learn.removeChildEffect(child.lessons.length, child.stickers.length)}</p>
    </ConfirmDialog>,
  );
}

function askToMakeOne(kept: Child, other: Child): void {
  const { learn } = text.value;
  openDialog(
    <ConfirmDialog
      title={learn.makeOneQuestion(nameOf(kept), nameOf(other))}
      confirm={learn.makeOne}
      cancel={learn.keepApart}
      onConfirm={() => makeOne(kept, other)}
    >
      <p>{learn.makeOneEffect(nameOf(kept), nameOf(other))}</p>
    </ConfirmDialog>,
  );
}

function Children({ family }: { readonly family: Family }) {
  const { learn } = text.value;
  const [free] = freePictures(family.map(({ picture }) => picture));
  return (
    <section class="stack" aria-labelledby="children">
      <h2 id="children">{learn.children}</h2>
      <div class="row">
        <ChildPicker family={family} />
        {free && (
          <button type="button" class="button" data-once onClick={() => (viewed.value = addChild(family, free))}>
            <Plus aria-hidden="true" />
            {learn.addChild}
          </button>
        )}
      </div>
    </section>
  );
}

interface ChildProps {
  readonly family: Family;
  readonly child: Child;
}

function ChoicesOfChild({ family, child }: ChildProps) {
  const { learn } = text.value;
  const free = freePictures(family.map(({ picture }) => picture));
  return (
    <section class="stack child-choices" aria-labelledby="child-choices">
      <h2 id="child-choices">{learn.choicesFor(nameOf(child))}</h2>
      <div class="picture-choices">
        <Choices
          legend={learn.picture}
          choices={PICTURES.filter((picture) => picture === child.picture || free.includes(picture))}
          chosen={bound<PictureName>(child.picture, (picture) => setPicture(child, picture))}
          label={(picture) => <Picture name={picture} label={learn.pictures[picture]} />}
        />
      </div>
      <Choices
        legend={learn.clock}
        choices={CHOICES.cards}
        chosen={choiceOf(child, 'cards')}
        label={(cards) => learn.clocks[cards]}
      />
      {child.choices.cards === 'path' ? (
        <p class="muted">{learn.aboutGrowing}</p>
      ) : (
        <>
          <Choices legend={learn.suits} choices={CHOICES.suits} chosen={choiceOf(child, 'suits')} label={suitsLabel} />
          <Check label={learn.comesOut} chosen={choiceOf(child, 'comesOut')} />
        </>
      )}
      <Choices
        legend={learn.help}
        choices={CHOICES.help}
        chosen={choiceOf(child, 'help')}
        label={(help) => learn.helps[help]}
      />
    </section>
  );
}

/** Making two children one, and removing one. */
function Tidying({ family, child }: ChildProps) {
  const { learn } = text.value;
  const others = family.filter((other) => other !== child);
  if (others.length === 0 && child.lessons.length === 0) return null;
  return (
    <div class="stack tidying">
      {others.length > 0 && <p class="muted">{learn.aboutMakingOne}</p>}
      <div class="row">
        {others.map((other) => (
          <button key={other.id} type="button" class="button" onClick={() => askToMakeOne(child, other)}>
            <Picture name={other.picture} />
            {learn.sameAs(nameOf(other))}
          </button>
        ))}
        <button type="button" class="button" onClick={() => askToRemove(child)}>
          {learn.removeChild}
        </button>
      </div>
    </div>
  );
}

export function Parents(): JSX.Element {
  const family = useFamily();
  return (
    <ParentsPage page="choices">
      {family && (
        <>
          <Children family={family} />
          <ChoicesOfChild family={family} child={viewedChild(family)} />
          <Tidying family={family} child={viewedChild(family)} />
          <VoicePicker />
        </>
      )}
    </ParentsPage>
  );
}
