import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { clock } from '../../../catalogue/clock.ts';
import { explain } from '../../../text/explain.ts';
import { showAddress } from '../../page/address.ts';
import { useController } from '../../page/controllers.ts';
import { host } from '../../page/host.ts';
import { text } from '../../page/language.ts';
import { Problem } from '../../page/Page.tsx';
import { saves } from '../../page/saves.ts';
import type { Link } from '../../platform/links.ts';
import { openController, requestOf } from '../../table/opening.ts';
import { Table } from '../../table/Table.tsx';
import { drawLesson } from './choices.ts';
import { Lesson } from './Lesson.tsx';
import { Welcome } from './Welcome.tsx';

/** Stands for a deal's name in the address until one has been drawn. */
const NEW = 'new';
const RULES = { game: clock, draw: drawLesson };

function LessonAt({ link }: { readonly link: Link }) {
  const { opened, error } = useController(link, async () => {
    const request = link.rest === NEW ? { setup: drawLesson(), again: true } : requestOf(RULES, host, link);
    return { controller: await openController(RULES, host, saves, 'learn', request) };
  });
  const controller = opened?.controller;

  useLayoutEffect(() => {
    if (!controller) return;
    const show = () => showAddress(`#/learn/${controller.round.session.deal.name}`, false, controller.round.id);
    show();
    return controller.subscribe(show);
  }, [controller]);

  if (error) return <Problem message={explain(error, text.value)} game="clock" />;
  return controller ? <Table controller={controller} Game={Lesson} /> : null;
}

export function Screen({ link }: { readonly link: Link }): JSX.Element {
  return link.rest ? <LessonAt link={link} /> : <Welcome open={(deal = NEW) => location.assign(`#/learn/${deal}`)} />;
}
