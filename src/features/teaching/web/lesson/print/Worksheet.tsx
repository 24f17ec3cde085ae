import type { JSX } from 'preact';
import { SCORES } from '../../../../../records/classes.ts';
import { text } from '../../../../../web/page/language.ts';
import { Pictures } from '../Pictures.tsx';

const GAMES = [1, 2, 3, 4, 5, 6];

function Blanks({ head, columns, row }: { head: string; columns: readonly number[]; row: string }): JSX.Element {
  return (
    <table class="sheet-blanks">
      <tbody>
        <tr>
          <th scope="row">{head}</th>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
        <tr>
          <th scope="row">{row}</th>
          {columns.map((column) => (
            <td key={column} />
          ))}
        </tr>
      </tbody>
    </table>
  );
}

export function Worksheet(): JSX.Element {
  const { lesson, odds } = text.value;
  const say = lesson.sheets;
  const { deal, turn, courts, kings } = lesson.rules;
  return (
    <article class="sheet">
      <div class="sheet-top">
        <h2>{say.heading}</h2>
        <p>{say.name}</p>
      </div>
      <Pictures words={{ swirl: lesson.routine.swirl, deal, turn, courts, kings, score: lesson.routine.score }} />
      <h3>{say.results}</h3>
      <Blanks head={say.myGame} columns={GAMES} row={say.struck} />
      <Blanks head={say.struck} columns={SCORES} row={odds.steps.class} />
      <h3>{say.questionsTitle}</h3>
      <ol class="sheet-questions">
        {say.questions.map(([question]) => (
          <li key={question}>{question}</li>
        ))}
      </ol>
    </article>
  );
}
