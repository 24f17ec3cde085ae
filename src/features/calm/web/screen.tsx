import type { JSX } from 'preact';
import { clock } from '../../../games/clock/index.ts';
import { saves } from '../../../records/web/saves.ts';
import { useController } from '../../../web/page/controllers.ts';
import { host } from '../../../web/page/host.ts';
import { openController } from '../../../web/table/opening.ts';
import { SPEEDS } from '../../../web/table/speed.ts';
import { Table } from '../../../web/table/Table.tsx';
import { Calm } from './Calm.tsx';

export function Screen(): JSX.Element | null {
  // Calm names no deal in its address, so a night of games adds nothing to the browser's history.
  const { opened } = useController('calm', async () => {
    const controller = await openController({ game: clock }, host, saves, 'calm', {}, SPEEDS[0].interval);
    return { controller };
  });
  return opened ? <Table controller={opened.controller} Game={Calm} /> : null;
}
