// The panel once all twelve are gold.
import { Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { Snapshot } from '../../../engine/controller/snapshot.ts';
import { useHost } from '../../../web/platform/host.ts';
import { Controls } from '../../../web/table/Controls.tsx';
import type { GameProps } from '../../../web/table/presentation.ts';
import { Sharing } from '../../../web/table/sharing.ts';
import { LoadResult, type StoredResult } from '../../../web/table/stored-result.ts';
import type { KingmakerScene } from '../presenter.ts';
import { type Figure, sayNextDay } from '../results.ts';

const MINUTE = 60_000;

/** It is also read as a replay begins, so that the ending is right from the moment that it is shown and spoken. */
export function useStoredResult({ round, over }: Snapshot): StoredResult | undefined {
  const load = useContext(LoadResult);
  const [loaded, setLoaded] = useState<{ readonly id: string; readonly stored: StoredResult | undefined }>();
  useEffect(() => {
    if (over || round.origin === 'replay') load?.(round).then((stored) => setLoaded({ id: round.id, stored }));
  }, [round.id, over]);
  return loaded?.id === round.id ? loaded.stored : undefined;
}

/** The time, brought up to date as each minute begins. */
function useMinute(): Date {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setTimeout(() => setNow(new Date()), MINUTE - (Date.now() % MINUTE));
    return () => clearTimeout(timer);
  }, [now]);
  return now;
}

export function DayFigures({ figures, run }: { figures: readonly Figure[]; run: number | undefined }): JSX.Element {
  const text = useHost().text.value;
  const all: readonly Figure[] = run ? [...figures, [text.kingmaker.figures.run, String(run)]] : figures;
  return (
    <>
      <dl class="day-figures">
        {all.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">{sayNextDay(useMinute(), text)}</p>
    </>
  );
}

/** A day's puzzle is the one that friends have too, so it offers to be shared. */
export function EndingControls({ scene, ...props }: GameProps & { readonly scene: KingmakerScene }): JSX.Element {
  const say = useHost().text.value.kingmaker;
  const { options, over } = props.view.snapshot;
  const share = useContext(Sharing);
  const aside = over && options.day && share ? { label: say.share, icon: Share2, press: share } : scene.aside;
  return <Controls {...props} main={scene.main} aside={aside} />;
}
