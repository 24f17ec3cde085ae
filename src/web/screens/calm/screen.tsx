import type { JSX } from 'preact';
import { clock } from '../../../catalogue/clock.ts';
import { useController } from '../../page/controllers.ts';
import { host } from '../../page/host.ts';
import { saves } from '../../page/saves.ts';
import { openController } from '../../table/opening.ts';
import { SPEEDS } from '../../table/speed.ts';
import { Table } from '../../table/Table.tsx';
import { Calm } from './Calm.tsx';

export function Screen(): JSX.Element | null {
  // Calm names no deal in its address, so a night of games adds nothing to the browser's history.
  const { opened } = useController('calm', async () => {
    const controller = await openController({ game: clock }, host, saves, 'calm', {}, SPEEDS[0].interval);
    return { controller };
  });
  return opened ? <Table controller={opened.controller} Game={Calm} /> : null;
}
