import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { clock } from '../../../catalogue/clock.ts';
import { childOf } from '../../../session/learning/sittings.ts';
import type { Round } from '../../../session/round.ts';
import { explain } from '../../../text/explain.ts';
import { showAddress } from '../../page/address.ts';
import { useController } from '../../page/controllers.ts';
import { host } from '../../page/host.ts';
import { text } from '../../page/language.ts';
import { Problem } from '../../page/Page.tsx';
import { saves } from '../../page/saves.ts';
import type { Link } from '../../platform/links.ts';
import { openController, requestOf } from '../../table/opening.ts';
import { childIn, loadFamily } from './children.ts';
import { drawLesson } from './choices.ts';
import { Home, NEW } from './Home.tsx';
import { LessonScreen } from './Lesson.tsx';
import { Parents } from './Parents.tsx';
import { Playroom } from './Playroom.tsx';

const RULES = { game: clock };

/** A reload stays with its round and its child. Otherwise a link is the chosen child's, and never opens another's. */
async function open(link: Link) {
  const linked = link.rest === NEW ? undefined : requestOf(RULES, host, link).setup;
  const family = await loadFamily();
  const rounds = linked ? await saves.rounds('learn', clock.id, linked.deal.name) : [];
  const here = rounds.map(({ round }) => round).filter(({ session }) => session.deal.name === linked?.deal.name);
  const whose = (round: Round) => childOf(round) ?? family[0].id;
  const own = here.find(({ id }) => id === link.round) ?? here.find((round) => whose(round) === childIn(family).id);
  const child = childIn(family, own && whose(own));
  const setup = linked ? { ...linked, notes: { child: child.id } } : drawLesson(child.id, child.sittings);
  const controller = await openController(RULES, host, saves, 'learn', { setup, id: own?.id, again: !linked });
  if (whose(controller.round) !== child.id) controller.start(setup);
  // A lesson begun in the first release is about to get tries, which must stay hers on any device.
  else if (!childOf(controller.round) && !controller.view.moment.over) controller.amend({ notes: { child: child.id } });
  return { controller, child };
}

function LessonAt({ link }: { readonly link: Link }) {
  const { opened, error } = useController(link, () => open(link));
  const controller = opened?.controller;

  useLayoutEffect(() => {
    if (!controller) return;
    const show = () => showAddress(`#/learn/${controller.round.session.deal.name}`, false, controller.round.id);
    show();
    return controller.subscribe(show);
  }, [controller]);

  if (error) return <Problem message={explain(error, text.value)} game="clock" />;
  return opened ? <LessonScreen {...opened} /> : <Playroom class="">{null}</Playroom>;
}

export function Screen({ link }: { readonly link: Link }): JSX.Element {
  if (link.rest) return <LessonAt link={link} />;
  return link.query.has('parent') ? <Parents /> : <Home />;
}
