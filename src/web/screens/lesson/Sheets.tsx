import './sheets.css';
import { useSignal } from '@preact/signals';
import { Presentation, Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { text } from '../../page/language.ts';
import { Page } from '../../page/Page.tsx';
import { Check } from '../../ui/Choices.tsx';
import { useRootClass } from './root.ts';
import { TeacherSheet } from './TeacherSheet.tsx';
import { Worksheet } from './Worksheet.tsx';

export function Sheets(): JSX.Element {
  const { lesson } = text.value;
  const say = lesson.sheets;
  const withAnswers = useSignal(true);
  // This page may be on the projector, so the answers stay off the screen until they are asked for.
  const showsAnswers = useSignal(false);
  useRootClass('printing');
  return (
    <Page title={say.title} class="sheets">
      <div class="row sheets-tools">
        <button type="button" class="button primary" onClick={() => print()}>
          <Printer aria-hidden="true" />
          {say.print}
        </button>
        <a class="button" href="#/lesson">
          <Presentation aria-hidden="true" />
          {lesson.title}
        </a>
        <Check label={say.printAnswers} chosen={withAnswers} />
        <Check label={say.showAnswers} chosen={showsAnswers} />
      </div>
      <Worksheet />
      <div class={`sheets-answers ${withAnswers.value ? 'printed' : ''} ${showsAnswers.value ? 'shown' : ''}`}>
        <TeacherSheet />
      </div>
    </Page>
  );
}
