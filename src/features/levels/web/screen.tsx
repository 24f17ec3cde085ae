import './levels.css';
import { CalendarDays, Check, Crown, Shuffle } from 'lucide-preact';
import type { JSX } from 'preact';
import { bestResults, type LevelResult, nextLevel } from '../../../games/kingmaker/levels.ts';
import { gradeOfLevel, LAST_GRADE, LAST_LEVEL, parseDay } from '../../../games/kingmaker/puzzles.ts';
import { sayResult } from '../../../games/kingmaker/results.ts';
import { usePlayed } from '../../../records/web/played.ts';
import { today } from '../../../records/web/today.ts';
import { text } from '../../../web/page/language.ts';
import { Page } from '../../../web/page/Page.tsx';
import { makeGameLink } from '../../../web/platform/links.ts';

const LEVELS = Array.from({ length: LAST_LEVEL }, (_, i) => i + 1);
/** The lessons are grade 0. */
const GRADES = Array.from({ length: LAST_GRADE + 1 }, (_, grade) => grade);

function Level({ level, best, next }: { level: number; best: LevelResult | undefined; next: boolean }) {
  const { play, kingmaker: say } = text.value;
  const Badge = best === 'flawless' ? Crown : Check;
  return (
    <a
      class={`level ${best ?? ''}`}
      href={makeGameLink('kingmaker', '', { level, ...(best && { again: 1 }) })}
      aria-label={best ? `${play.level(level)}, ${say.results[best]}` : play.level(level)}
      aria-current={next ? 'step' : undefined}
    >
      {level}
      {best && <Badge aria-hidden="true" />}
    </a>
  );
}

/** The level map. No level is locked. */
export function Screen(): JSX.Element {
  const { play, kingmaker: say } = text.value;
  // Without storage the map is blank, and every level can still be opened.
  const played = usePlayed();
  const history = played?.history;
  const results = bestResults(history ?? []);
  const next = history && nextLevel(history);
  const day = parseDay(today.value);
  const todays = played?.days.get(today.value)?.kingmaker;
  const flawless = [...results.values()].filter((best) => best === 'flawless').length;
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
          {todays?.outcome === 'won' && ` · ${sayResult(todays, text.value)}`}
        </a>
      </div>
      <p class="muted">{history && say.tally(results.size, LAST_LEVEL, flawless)}</p>
      <p class="muted">{say.bestShown}</p>
      {GRADES.map((grade) => (
        <section key={grade}>
          <header>
            <h2>{grade > 0 ? play.grade(grade) : say.lessonsName}</h2>
            {grade > 0 && (
              <a class="button quiet" href={`#/kingmaker?grade=${grade}`} aria-label={say.anotherOf(grade)}>
                <Shuffle aria-hidden="true" />
                {say.endless}
              </a>
            )}
          </header>
          {grade > 0 && <p class="muted">{say.ideas[grade - 1]?.title}</p>}
          <div class="levels">
            {LEVELS.filter((level) => gradeOfLevel(level) === grade).map((level) => (
              <Level key={level} level={level} best={results.get(level)} next={level === next} />
            ))}
          </div>
        </section>
      ))}
    </Page>
  );
}
