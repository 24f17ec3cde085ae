import './statistics.css';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { RANKS } from '../../../cards/card.ts';
import { findGame, GAME_IDS, type GameId } from '../../../games/list.ts';
import type { Mode } from '../../../session/round.ts';
import { statisticsOf } from '../../../session/statistics.ts';
import { text } from '../../page/language.ts';
import { Page } from '../../page/Page.tsx';
import { saves } from '../../page/saves.ts';
import type { Link } from '../../platform/links.ts';
import { loadHistory } from '../../storage/history.ts';
import type { StoredEntry } from '../../storage/ledger-page.ts';
import { Progress } from '../learn/Progress.tsx';
import { Backup } from './Backup.tsx';
import { Figures, Origins } from './Figures.tsx';
import { History } from './History.tsx';
import { Luck } from './Luck.tsx';

/** Lessons and watched games are kept apart from the games that were played. */
const APART = ['learn', 'calm'] as const satisfies readonly Mode[];
type Tab = GameId | (typeof APART)[number];

const nameOf = (tab: Tab) => (tab === 'learn' || tab === 'calm' ? text.value.shell[tab] : text.value.games[tab].name);

function Tabs({ shown }: { readonly shown: Tab }) {
  return (
    <nav class="tabs row" aria-label={text.value.shell.games}>
      {[...GAME_IDS, ...APART].map((tab) => (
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
  const history = useMemo(() => all.filter(({ mode, game }) => (mode === 'play' ? game : mode) === tab), [all, tab]);
  const totals = useMemo(() => statisticsOf(history), [history]);
  const game = GAME_IDS.find((id) => id === tab);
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
      <Figures totals={totals} detailed={game !== undefined} puzzle={history[0]?.score.par !== undefined} />
      {game === GAME_IDS[0] && <Luck history={history} oneIn={RANKS.length} />}
      {game && <Origins byOrigin={totals.byOrigin} />}
      <History history={history} />
    </>
  );
}

function Statistics({ link }: { readonly link: Link }) {
  const say = text.value.statistics;
  const tab = APART.find((mode) => mode === link.rest) ?? findGame(link.rest) ?? GAME_IDS[0];
  const [all, setAll] = useState<readonly StoredEntry[] | 'unavailable'>();
  const load = () =>
    saves
      .flush()
      .then(loadHistory)
      .then(setAll, () => setAll('unavailable'));

  useLayoutEffect(() => void load(), []);
  useEffect(() => {
    // Another tab may have played meanwhile.
    const refresh = () => document.hidden || load();
    document.addEventListener('visibilitychange', refresh);
    return () => document.removeEventListener('visibilitychange', refresh);
  }, []);

  return (
    <Page title={text.value.shell.statistics} class="statistics">
      <Tabs shown={tab} />
      <h2 class="spoken" aria-live="polite">
        {nameOf(tab)}
      </h2>
      {all === undefined && <p class="muted waiting">{say.working}</p>}
      {all === 'unavailable' && <p class="problem">{say.unavailable}</p>}
      {typeof all === 'object' && <Report key={tab} tab={tab} all={all} />}
      {all !== undefined && <Backup onChange={load} />}
    </Page>
  );
}

export function Screen({ link }: { readonly link: Link }): JSX.Element {
  // A child may reach her progress, so Backup and Erase are not on that page.
  return link.rest === 'learn' ? <Progress /> : <Statistics link={link} />;
}
