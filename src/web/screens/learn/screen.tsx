import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { explain } from '../../../text/explain.ts';
import { showAddress } from '../../page/address.ts';
import { text } from '../../page/language.ts';
import { Problem } from '../../page/Page.tsx';
import type { Link } from '../../platform/links.ts';
import { takeSeat } from '../../table/open.ts';
import type { Seat } from '../../table/seat.ts';
import { drawLesson } from './choices.ts';
import { Lesson } from './Lesson.tsx';
import { Welcome } from './Welcome.tsx';

/** Stands for a deal's name in the address until one has been drawn. */
const NEW = 'new';

async function seatAt(link: Link): Promise<Seat> {
  const fresh = link.rest === NEW;
  let drawn = false;
  function draw() {
    drawn = true;
    return drawLesson();
  }
  const seat = await takeSeat('learn', 'clock', fresh ? { ...link, rest: '' } : link, { draw });
  if (fresh && !drawn) seat.newDeal();
  return seat;
}

export function Screen({ link }: { readonly link: Link }): JSX.Element | null {
  const [opened, setOpened] = useState<{ link: Link; seat?: Seat; error?: unknown }>();
  const { seat, error } = opened?.link === link ? opened : {};

  useLayoutEffect(() => {
    if (!link.rest) return;
    const taking = seatAt(link).then(
      (taken) => ({ link, seat: taken }),
      (refusal) => ({ link, seat: undefined, error: refusal }),
    );
    taking.then(setOpened);
    return () => void taking.then((taken) => taken.seat?.leave());
  }, [link]);

  useLayoutEffect(
    () => seat?.scene.subscribe(({ round }) => showAddress(`#/learn/${round.session.deal.name}`)),
    [seat],
  );

  if (!link.rest) return <Welcome open={(deal = NEW) => location.assign(`#/learn/${deal}`)} />;
  if (error) return <Problem message={explain(error, text.value)} game="clock" />;
  return seat ? <Lesson seat={seat} /> : null;
}
