import './statistics.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameId } from '../../../engine/game-ids.ts';
import { GAMES } from '../../../games/index.ts';
import { findGame, GAME_IDS } from '../../../games/names.ts';
import type { Report as GameReport } from '../../../games/profile.ts';
import { albumOf } from '../../../records/album.ts';
import type { Entry } from '../../../records/entry.ts';
import { entriesOf, statisticsOf } from '../../../records/statistics.ts';
import { usePlayed } from '../../../records/web/played.ts';
import { text } from '../../../web/page/language.ts';
import { Page } from '../../../web/page/Page.tsx';
import type { Link } from '../../../web/platform/links.ts';
import { Backup } from './Backup.tsx';
import { Figures, Origins } from './Figures.tsx';
import { History } from './History.tsx';
import { Luck } from './Luck.tsx';

const TABS = [...GAME_IDS, 'learn', 'calm'] as const;

const nameOf = (tab: (typeof TABS)[number]) =>
  tab === 'learn' || tab === 'calm' ? text.value.shell[tab] : text.value.games[tab].name;

/** Games that were only watched are kept apart from those that were played. */
type Tab = GameId | 'calm';

const CALM_REPORT: GameReport = { figures: ['played', 'won'] };

function Tabs({ shown }: { readonly shown: Tab }) {
  return (
    <nav class="tabs row" aria-label={text.value.shell.games}>
      {TABS.map((tab) => (
        <a
          key={tab}
          class={`button ${tab === shown ? 'primary' : ''}`}
          href={`#/statistics/${tab}`}
          aria-current={tab === shown ? 'page' : undefined}
        >
          {nameOf(tab)}
        </a>
      ))}
    </nav>
  );
}

function Report({ tab, all, link }: { readonly tab: Tab; readonly link: Link; readonly all: readonly Entry[] }) {
  const say = text.value.statistics;
  const history = useMemo(() => entriesOf(all, tab), [all, tab]);
  const totals = useMemo(() => statisticsOf(history), [history]);
  const faces = useMemo(() => albumOf(history).found, [history]);
  const { figures, origins, oneIn } = tab === 'calm' ? CALM_REPORT : GAMES[tab].report;
  if (history.length === 0)
    return (
      <div class="tile empty stack">
        <p>{say.empty}</p>
        <a class="button primary" href={`#/${tab}`}>
          {say.play}
        </a>
      </div>
    );
  return (
    <>
      <Figures names={figures} values={{ ...totals, faces }} />
      {oneIn && <Luck history={history} oneIn={oneIn} wanted={link.query.has('luck')} />}
      {origins && <Origins byOrigin={totals.byOrigin} />}
      <History history={history} origins={origins} />
    </>
  );
}

export function Screen({ link }: { readonly link: Link }): JSX.Element {
  const say = text.value.statistics;
  const tab = link.rest === 'calm' ? link.rest : (findGame(link.rest) ?? GAME_IDS[0]);
  const played = usePlayed();
  return (
    <Page title={text.value.shell.statistics} class="statistics">
      <Tabs shown={tab} />
      <h2 class="spoken" aria-live="polite">
        {nameOf(tab)}
      </h2>
      {!played && <p class="muted waiting">{say.working}</p>}
      {played?.unavailable && <p class="problem">{say.unavailable}</p>}
      {played && <Report key={tab} tab={tab} link={link} all={played.history} />}
      {played && <Backup />}
    </Page>
  );
}
