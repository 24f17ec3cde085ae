import './statistics.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { findGame, GAME_IDS } from '../../../games/list.ts';
import { albumOf } from '../../../session/album.ts';
import { entriesOf, statisticsOf } from '../../../session/statistics.ts';
import { text } from '../../page/language.ts';
import { Page } from '../../page/Page.tsx';
import { usePlayed } from '../../page/played.ts';
import type { Link } from '../../platform/links.ts';
import type { StoredEntry } from '../../storage/ledger-page.ts';
import { Progress } from '../learn/Progress.tsx';
import { Backup } from './Backup.tsx';
import { Figures, Origins } from './Figures.tsx';
import { History } from './History.tsx';
import { Luck } from './Luck.tsx';
import { REPORTS, type Tab } from './reports.ts';

const TABS = [...GAME_IDS, 'learn', 'calm'] as const;

const nameOf = (tab: (typeof TABS)[number]) =>
  tab === 'learn' || tab === 'calm' ? text.value.shell[tab] : text.value.games[tab].name;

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

function Report({ tab, all }: { readonly tab: Tab; readonly all: readonly StoredEntry[] }) {
  const say = text.value.statistics;
  const history = useMemo(() => entriesOf(all, tab), [all, tab]);
  const totals = useMemo(() => statisticsOf(history), [history]);
  const faces = useMemo(() => albumOf(history).found, [history]);
  const { figures, origins, oneIn } = REPORTS[tab];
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
      {oneIn && <Luck history={history} oneIn={oneIn} />}
      {origins && <Origins byOrigin={totals.byOrigin} />}
      <History history={history} origins={origins} />
    </>
  );
}

function Statistics({ link }: { readonly link: Link }) {
  const say = text.value.statistics;
  const tab = link.rest === 'calm' ? link.rest : (findGame(link.rest) ?? GAME_IDS[0]);
  const [played, load] = usePlayed();
  return (
    <Page title={text.value.shell.statistics} class="statistics">
      <Tabs shown={tab} />
      <h2 class="spoken" aria-live="polite">
        {nameOf(tab)}
      </h2>
      {!played && <p class="muted waiting">{say.working}</p>}
      {played?.unavailable && <p class="problem">{say.unavailable}</p>}
      {played && !played.unavailable && <Report key={tab} tab={tab} all={played.history} />}
      {played && <Backup onChange={load} />}
    </Page>
  );
}

export function Screen({ link }: { readonly link: Link }): JSX.Element {
  // A child may reach her progress, so Backup and Erase are not on that page.
  return link.rest === 'learn' ? <Progress /> : <Statistics link={link} />;
}
