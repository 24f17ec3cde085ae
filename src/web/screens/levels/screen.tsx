import './levels.css';
import { CalendarDays, Check, Crown, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import { gradeOfLevel, LAST_GRADE, LAST_LEVEL, parseDay } from '../../../analysis/kingmaker/puzzles.ts';
import { type Mark, marksOf, nextLevel } from '../../../session/levels.ts';
import { text } from '../../page/language.ts';
import { Page } from '../../page/Page.tsx';
import { useStored } from '../../page/stored.ts';
import { today } from '../../page/today.ts';
import { makeGameLink } from '../../platform/links.ts';
import { loadHistory } from '../../storage/history.ts';

const LEVELS = Array.from({ length: LAST_LEVEL }, (_, i) => i + 1);
/** The lessons are grade 0. */
const GRADES = Array.from({ length: LAST_GRADE + 1 }, (_, grade) => grade);

function Level({ level, mark, next }: { level: number; mark: Mark | undefined; next: boolean }) {
  const { play, kingmaker: say } = text.value;
  const Badge = mark === 'flawless' ? Crown : Check;
  return (
    <a
      class={`level ${mark ?? ''}`}
      href={makeGameLink('kingmaker', '', { level, ...(mark && { again: 1 }) })}
      aria-label={mark ? `${play.level(level)}, ${say.marks[mark]}` : play.level(level)}
      aria-current={next ? 'step' : undefined}
    >
      {level}
      {mark && <Badge aria-hidden="true" />}
    </a>
  );
}

/** The level map. No level is locked. */
export function Screen(): JSX.Element {
  const { play, kingmaker: say } = text.value;
  // Without storage the map is blank, and every level can still be opened.
  const [history] = useStored(() => loadHistory().catch(() => []));
  const marks = marksOf(history ?? [], 'level');
  const next = history && nextLevel(history);
  const day = parseDay(today.value);
  const todays = marksOf(history ?? [], 'day').get(day);
  const flawless = [...marks.values()].filter((mark) => mark === 'flawless').length;
  return (
    <Page title={say.levels} class="level-map">
      <div class="row">
        {next && (
          <a class="button primary" href={makeGameLink('kingmaker', '', { level: next })}>
            {play.level(next)}
          </a>
        )}
        <a class="button" href={makeGameLink('kingmaker', '', { day })}>
          <CalendarDays aria-hidden="true" />
          {say.today}
          {todays && ` · ${say.marks[todays]}`}
        </a>
      </div>
      <p class="muted">{history && say.tally(marks.size, LAST_LEVEL, flawless)}</p>
      {GRADES.map((grade) => (
        <section key={grade}>
          <header>
            <h2>{grade > 0 ? play.grade(grade) : say.lessons}</h2>
            {grade > 0 && (
              <a class="button quiet" href={`#/kingmaker?grade=${grade}`} aria-label={say.anotherOf(grade)}>
                <Shuffle aria-hidden="true" />
                {say.endless}
              </a>
            )}
          </header>
          <div class="levels">
            {LEVELS.filter((level) => gradeOfLevel(level) === grade).map((level) => (
              <Level key={level} level={level} mark={marks.get(level)} next={level === next} />
            ))}
          </div>
        </section>
      ))}
    </Page>
  );
}
