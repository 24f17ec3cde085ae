// For the parent: what a child has shown, and nothing more.
import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { makeCard } from '../../../cards/card.ts';
import { dateFormat } from '../../../web/page/dates.ts';
import { openDialog } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { CardFace } from '../../../web/table/drawings/CardFace.tsx';
import { ConfirmDialog } from '../../../web/ui/ConfirmDialog.tsx';
import type { Child } from '../family.ts';
import type { Lesson } from '../lessons.ts';
import { isOnClock, RUN_TO_KNOW } from '../mastery.ts';
import { type RankReport, reportOf, tallyOf } from '../report.ts';
import { removeLesson, useFamily } from './children.ts';
import { ChildPicker, ParentsPage, viewedChild } from './ParentsPage.tsx';
import { Picture, prizeName, StickerClock } from './pictures.tsx';

const LESSONS_AT_FIRST = 5;

function Rank({ report, hasSticker }: { readonly report: RankReport; readonly hasSticker: boolean }) {
  const { learn, cards } = text.value;
  const { rank, verdict } = report;
  return (
    <li class={verdict}>
      <CardFace card={makeCard(rank, 'H')} />
      {hasSticker && <Picture name={`sticker-${rank}`} />}
      <span class="spoken">{cards.rank(rank)}</span>
      <div>
        <strong>{learn.verdicts[verdict]}</strong>
        {report.cards > 0 && <p>{learn.alone(report.alone, report.cards)}</p>}
        {report.guided > 0 && <p class="muted">{learn.guided(report.guided)}</p>}
        {report.wrongPresses > 0 && <p>{learn.wrongPresses(report.wrongPresses)}</p>}
      </div>
    </li>
  );
}

function LessonRow({ child, lesson }: { readonly child: Child; readonly lesson: Lesson }) {
  const { learn } = text.value;
  const when = dateFormat({ dateStyle: 'medium', timeStyle: 'short' }).format(lesson.startedAt);
  const counts = lesson.tries.length > 0 ? learn.tally(tallyOf(lesson.tries)) : learn.noTries;
  function askToRemove() {
    openDialog(
      <ConfirmDialog
        title={learn.removeLessonQuestion}
        confirm={learn.remove}
        cancel={learn.keep}
        onConfirm={() => removeLesson(child, lesson.id)}
      >
        <p>
          <strong>{when}</strong> {counts}
        </p>
        <p>{learn.removeLessonEffect}</p>
      </ConfirmDialog>,
    );
  }
  return (
    <li>
      {lesson.finished ? <Picture name={prizeName(lesson.prize)} /> : <span />}
      <p>
        <strong>{lesson.finished ? when : learn.unfinished(when)}</strong> {counts}
      </p>
      <button type="button" class="button quiet icon" aria-label={learn.removeLesson(when)} onClick={askToRemove}>
        <Trash2 aria-hidden="true" />
      </button>
    </li>
  );
}

function Lessons({ child }: { readonly child: Child }) {
  const { learn } = text.value;
  const [showsAll, setShowsAll] = useState(false);
  const shown = child.lessons.slice(showsAll ? 0 : -LESSONS_AT_FIRST).reverse();
  return (
    <section class="stack" aria-labelledby="lessons">
      <h2 id="lessons">{learn.lessons}</h2>
      <ul class="lesson-list">
        {shown.map((lesson) => (
          <LessonRow key={lesson.id} child={child} lesson={lesson} />
        ))}
      </ul>
      {shown.length < child.lessons.length && (
        <div class="row">
          <button type="button" class="button" onClick={() => setShowsAll(true)}>
            {learn.allLessons}
          </button>
        </div>
      )}
    </section>
  );
}

function Report({ child }: { readonly child: Child }) {
  const { learn } = text.value;
  const { lessons, stickers, choices } = child;
  const { ranks, total, hours, advice } = reportOf(lessons);
  const growing = choices.cards === 'path';
  const shown = ranks.filter(({ rank, cards }) => cards > 0 || !growing || isOnClock(rank, hours));
  return (
    <>
      <section class="next-step" aria-labelledby="next">
        <StickerClock stickers={stickers} hours={hours} />
        <div>
          <h2 id="next">{learn.next}</h2>
          <p class="advice">{learn.advice(advice)}</p>
          {lessons.length > 0 && <p class="muted">{learn.soFar(lessons.length, hours)}</p>}
          {total.cards > 0 && <p class="muted total">{learn.tally(total)}</p>}
        </div>
      </section>
      {choices.help === 'always' && <p>{learn.alwaysShown}</p>}
      <ul class="ranks">
        {shown.map((report) => (
          <Rank key={report.rank} report={report} hasSticker={stickers.includes(report.rank)} />
        ))}
      </ul>
      <p class="muted">{learn.judged(RUN_TO_KNOW)}</p>
      {lessons.length > 0 && <Lessons key={child.id} child={child} />}
    </>
  );
}

export function Screen(): JSX.Element {
  const family = useFamily();
  return (
    <ParentsPage page="progress">
      {family && family.length > 1 && <ChildPicker family={family} />}
      {family && <Report child={viewedChild(family)} />}
    </ParentsPage>
  );
}
