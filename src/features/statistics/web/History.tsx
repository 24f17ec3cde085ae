import { ChevronRight, CircleDashed, CircleMinus, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { calendarDate } from '../../../cards/deal.ts';
import { loadPresentation } from '../../../games/web/index.ts';
import { dealLabel } from '../../../locales/narration.ts';
import { DAILY_GAMES } from '../../../records/daily.ts';
import type { Entry } from '../../../records/entry.ts';
import { sayResult } from '../../../records/result-words.ts';
import { Earned } from '../../../records/web/Earned.tsx';
import { loadRound, makeRoundLink } from '../../../records/web/played.ts';
import { dateFormat } from '../../../web/page/dates.ts';
import { host, openDialog } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { Replay } from './Replay.tsx';

const PAGE = 10;
const ICONS = { won: Trophy, lost: CircleMinus, playing: CircleDashed };

const titleOf = ({ deal, score }: Entry) => dealLabel({ name: deal }, text.value, score);

function aboutDeal(entry: Entry, origins: boolean | undefined): string {
  const say = text.value.statistics;
  const told = origins ? entry.origin !== 'random' : entry.origin === 'replay';
  // The row has the date of play already.
  const onItsDay =
    told && entry.origin === 'daily' && entry.deal === `daily:${calendarDate(new Date(entry.startedAt))}`;
  return [!onItsDay && titleOf(entry), told && say.origin(entry.origin), entry.helped && say.helped]
    .filter(Boolean)
    .join(' · ');
}

async function replay(entry: Entry) {
  const [round, presentation] = await Promise.all([
    loadRound(entry),
    loadPresentation(entry.game, host.language),
  ]).catch(() => []);
  if (round)
    openDialog(
      <Replay
        round={round}
        Board={presentation?.Replay}
        title={titleOf(entry)}
        result={sayResult(entry, text.value)}
        link={makeRoundLink(entry)}
      />,
    );
  else host.notice.value = text.value.statistics.unreadable;
}

interface Props {
  readonly history: readonly Entry[];
  /** Whether to say how each deal came to the table. A replay is always said. */
  readonly origins: boolean | undefined;
}

/** The games, latest first, a page at a time. */
export function History({ history, origins }: Props): JSX.Element {
  const say = text.value.statistics;
  const [wanted, setPage] = useState(1);
  const pages = Math.ceil(history.length / PAGE);
  const page = Math.min(pages, wanted);
  const end = history.length - (page - 1) * PAGE;
  const dates = dateFormat({ dateStyle: 'medium', timeStyle: 'short' });

  function turnTo(next: number): number {
    const reached = Number.isInteger(next) ? Math.max(1, Math.min(pages, next)) : page;
    setPage(reached);
    host.announce(`${reached} / ${pages}`);
    return reached;
  }

  return (
    <section class="stack" aria-labelledby="history">
      <h2 id="history">{say.history}</h2>
      <ul class="history">
        {history
          .slice(Math.max(0, end - PAGE), end)
          .toReversed()
          .map((entry) => {
            const earns = DAILY_GAMES.find((game) => game === entry.game);
            const Icon = ICONS[entry.outcome];
            return (
              <li key={entry.id}>
                <button type="button" class={entry.outcome} aria-haspopup="dialog" onClick={() => replay(entry)}>
                  {earns && entry.outcome !== 'playing' ? (
                    <Earned game={earns} entry={entry} />
                  ) : (
                    <Icon aria-hidden="true" />
                  )}
                  <strong>{sayResult(entry, text.value)}</strong>
                  <span class="muted">{aboutDeal(entry, origins)}</span>
                  <time class="muted">{dates.format(entry.startedAt)}</time>
                  <ChevronRight aria-hidden="true" />
                </button>
              </li>
            );
          })}
      </ul>
      {pages > 1 && (
        <div class="pages row">
          <button type="button" class="button" aria-disabled={page === 1} onClick={() => turnTo(page - 1)}>
            {say.newer}
          </button>
          <input
            type="number"
            aria-label={say.page(pages)}
            title={say.page(pages)}
            min={1}
            max={pages}
            value={page}
            onChange={({ currentTarget: field }) => (field.valueAsNumber = turnTo(field.valueAsNumber))}
          />
          <span class="muted" aria-hidden="true">
            / {say.number(pages)}
          </span>
          <button type="button" class="button" aria-disabled={page === pages} onClick={() => turnTo(page + 1)}>
            {say.older}
          </button>
        </div>
      )}
    </section>
  );
}
