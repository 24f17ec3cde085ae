import './sheets.css';
import { Presentation, Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { text } from '../../../../../web/page/language.ts';
import { Page } from '../../../../../web/page/Page.tsx';
import { Toggles } from '../../Toggles.tsx';
import { useRootClass } from '../root-class.ts';
import { TeacherSheet } from './TeacherSheet.tsx';
import { Worksheet } from './Worksheet.tsx';

/** One sheet shows and prints at a time, so that the answers are neither projected nor copied for the whole class. */
export function Sheets(): JSX.Element {
  const { lesson } = text.value;
  const say = lesson.sheets;
  const [reader, setReader] = useState<keyof typeof say.readers>('pupils');
  useRootClass('printing');
  return (
    <Page title={say.title} class="sheets">
      <div class="row sheets-tools">
        <Toggles legend={say.title} labels={say.readers} chosen={reader} choose={(other) => setReader(other)} />
        <button type="button" class="button" onClick={() => print()}>
          <Printer aria-hidden="true" />
          {say.print}
        </button>
        <a class="button" href="#/lesson">
          <Presentation aria-hidden="true" />
          {lesson.title}
        </a>
      </div>
      {reader === 'pupils' ? <Worksheet /> : <TeacherSheet />}
    </Page>
  );
}
