import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { parseDeal } from '../../../cards/deal.ts';
import type { Round, Setup } from '../../../engine/round.ts';
import { clock } from '../../../games/clock/index.ts';
import { explain } from '../../../locales/explain.ts';
import { saves } from '../../../records/web/saves.ts';
import { showAddress } from '../../../web/page/address.ts';
import { useController } from '../../../web/page/controllers.ts';
import { host } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { Problem } from '../../../web/page/Page.tsx';
import type { Link } from '../../../web/platform/links.ts';
import { randomDeal } from '../../../web/platform/random.ts';
import { openController, requestOf } from '../../../web/table/opening.ts';
import { firstNotes, lessonToResume, nextLesson } from '../dealing.ts';
import { type Child, childIn, type Family, lastPrizeIn } from '../family.ts';
import { keepChild, loadFamily, playing, useFamily } from './children.ts';
import { Home } from './Home.tsx';
import { LessonScreen } from './Lesson.tsx';
import { Parents } from './Parents.tsx';
import { Playroom } from './Playroom.tsx';
import { NEXT_LESSON, useStayInLearn } from './staying.ts';

const RULES = { game: clock };

interface Choice {
  readonly child: Child;
  readonly setup: Setup;
  /** The round to go on with. Without one, the lesson is a new one. */
  readonly id?: string | undefined;
}

function chooseNext(family: Family): Choice {
  const child = childIn(family, playing.value);
  const stopped = lessonToResume(child);
  if (stopped) return { child, setup: { deal: parseDeal(stopped.deal), origin: 'arranged' }, id: stopped.id };
  return { child, setup: nextLesson(child, randomDeal, lastPrizeIn(family)) };
}

/** A reload stays with its round and its child. Otherwise a link is for whoever is playing, and opens nobody else's round. */
async function chooseLinked(family: Family, linked: Setup, link: Link): Promise<Choice> {
  const ownerOf = ({ id, notes }: Round) =>
    family.find(({ ids, stored }) => ids.includes(String(notes.child)) && !stored.removedLessons.includes(id));
  const stored = await saves.rounds('learn', clock, linked.deal.name);
  const rounds = stored.filter((round) => round.session.deal.name === linked.deal.name && ownerOf(round));
  const player = childIn(family, playing.value);
  const round = rounds.find(({ id }) => id === link.round) ?? rounds.find((one) => ownerOf(one) === player);
  const child = (round && ownerOf(round)) ?? player;
  return { child, setup: { ...linked, notes: firstNotes(child, lastPrizeIn(family)) }, id: round?.id };
}

async function open(link: Link) {
  const linked = link.rest === NEXT_LESSON ? undefined : requestOf(RULES, host, link).setup;
  const family = await loadFamily();
  const { child, setup, id } = linked ? await chooseLinked(family, linked, link) : chooseNext(family);
  keepChild(child);
  const earlier = await saves.rounds('learn', clock, setup.deal.name);
  const controller = await openController(RULES, host, saves, 'learn', { setup, id });
  // The controller may have found a sibling's lesson on the same deal, or an old one.
  if (!id && earlier.some((round) => round.id === controller.round.id)) controller.start(setup);
  return { controller, family, child };
}

function LessonAt({ link }: { readonly link: Link }) {
  const { opened, error } = useController(link, () => open(link));
  const round = opened?.controller.round;

  useLayoutEffect(() => {
    if (round) showAddress(`#/learn/${round.session.deal.name}`, false, round.id);
  }, [opened]);

  if (error) return <Problem message={explain(error, text.value)} game="clock" />;
  return opened ? <LessonScreen {...opened} /> : <Playroom class="">{null}</Playroom>;
}

function HomeScreen() {
  const family = useFamily();
  return (
    <Playroom class="learn-home">{family && <Home family={family} child={childIn(family, playing.value)} />}</Playroom>
  );
}

function ChildsScreen({ link }: { readonly link: Link }) {
  useStayInLearn(link.rest !== '');
  return link.rest ? <LessonAt link={link} /> : <HomeScreen />;
}

export function Screen({ link }: { readonly link: Link }): JSX.Element {
  return !link.rest && link.query.has('parent') ? <Parents /> : <ChildsScreen link={link} />;
}
