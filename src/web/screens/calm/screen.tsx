import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { parseLink } from '../../platform/links.ts';
import { takeSeat } from '../../table/open.ts';
import type { Seat } from '../../table/seat.ts';
import { Calm } from './Calm.tsx';

export function Screen(): JSX.Element | null {
  const [seat, setSeat] = useState<Seat>();
  useLayoutEffect(() => {
    // Calm names no deal in its address, so a night of games adds nothing to the browser's history.
    const taking = takeSeat('calm', 'clock', parseLink(''), {});
    taking.then(setSeat);
    return () => void taking.then((taken) => taken.leave());
  }, []);
  return seat ? <Calm seat={seat} /> : null;
}
