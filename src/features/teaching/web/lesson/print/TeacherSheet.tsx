import type { JSX } from 'preact';
import { text } from '../../../../../web/page/language.ts';
import { STEPS, spanOf } from '../../../plan.ts';

export function TeacherSheet(): JSX.Element {
  const { lesson } = text.value;
  const say = lesson.sheets;
  return (
    <article class="sheet for-teacher">
      <div class="sheet-top">
        <h2>{say.forTeacher}</h2>
      </div>
      <p>{say.needs}</p>
      <p>{say.keys}</p>
      <h3>{say.plan}</h3>
      <table class="sheet-plan">
        <tbody>
          {STEPS.map((step, i) => (
            <tr key={step.name}>
              <th scope="row">
                {i + 1}. {lesson.steps[step.name]}
                <span>{lesson.span(...spanOf(step))}</span>
              </th>
              <td>
                {step.slides.map((slide) => (
                  <p key={slide}>
                    <b>{lesson.headings[slide]}</b> – {lesson.notes[slide]}
                  </p>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <h3>{say.answers}</h3>
      <ol>
        {say.questions.map(([question, answer]) => (
          <li key={question}>{answer}</li>
        ))}
      </ol>
    </article>
  );
}
