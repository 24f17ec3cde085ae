import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { firstSuits } from '../../../session/learning/dealing.ts';
import { FACES, type Face, type Family, freeFaces } from '../../../session/learning/family.ts';
import { SUIT_PATHS } from '../../board/suits.ts';
import { text } from '../../page/language.ts';
import { Check, Choices } from '../../ui/Choices.tsx';
import { addChild, childIn, removeChild, setFace, useFamily } from './children.ts';
import { COURSES, comesOut, course, HELP_LEVELS, helpLevel, SUIT_COUNTS, suitCount } from './choices.ts';
import { Faces } from './Faces.tsx';
import { ParentsPage } from './ParentsPage.tsx';
import { Picture } from './pictures.tsx';
import { VoicePicker } from './VoicePicker.tsx';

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

function Children({ family, reload }: { readonly family: Family; reload(): void }) {
  const { learn } = text.value;
  const child = childIn(family);
  const free = freeFaces(family);
  const [next] = free;
  // The second tap of two would add or remove another child.
  const once = (act: () => Promise<void>) => (event: MouseEvent) => event.detail < 2 && act().then(reload);
  const chosen = {
    get value() {
      return child.face;
    },
    set value(face: Face) {
      setFace(child.id, face).then(reload);
    },
  };
  return (
    <section class="stack children" aria-labelledby="children">
      <h2 id="children">{learn.who}</h2>
      <div class="row">
        <Faces family={family} />
        {next && (
          <button type="button" class="button" onClick={once(() => addChild(family, next))}>
            <Plus aria-hidden="true" />
            {learn.addChild}
          </button>
        )}
        {family.length > 1 && child.sittings.length === 0 && (
          <button type="button" class="button" onClick={once(() => removeChild(child.id))}>
            {learn.removeChild}
          </button>
        )}
      </div>
      <Choices
        legend={learn.picture}
        choices={FACES.filter((face) => face === child.face || free.includes(face))}
        chosen={chosen}
        label={(face) => (
          <>
            <Picture name={face} />
            <span class="spoken">{learn.faces[face]}</span>
          </>
        )}
      />
    </section>
  );
}

/** The choices, one level down from the child's screen. */
export function Parents(): JSX.Element {
  const { learn } = text.value;
  const [family, reload] = useFamily();
  return (
    <ParentsPage page="choices">
      {family && (
        <>
          <Children family={family} reload={reload} />
          <section class="stack lessons" aria-labelledby="lessons">
            <h2 id="lessons">{learn.lessons}</h2>
            <Choices legend={learn.course} choices={COURSES} chosen={course} label={(one) => learn.courses[one]} />
            {course.value === 'path' ? (
              <p class="muted">{learn.aboutPath}</p>
            ) : (
              <>
                <Choices legend={learn.suits} choices={SUIT_COUNTS} chosen={suitCount} label={suitsLabel} />
                <Check label={learn.comesOut} chosen={comesOut} />
              </>
            )}
            <Choices
              legend={learn.help}
              choices={HELP_LEVELS}
              chosen={helpLevel}
              label={(level) => learn.helps[level]}
            />
          </section>
          <VoicePicker />
        </>
      )}
    </ParentsPage>
  );
}
