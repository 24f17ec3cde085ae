// What a child sees before a lesson and after it: the stickers, the prizes, and whose turn it is.
import './home.css';
import { LockKeyhole, Play, Volume2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { host, openDialog } from '../../../web/page/host.ts';
import { text } from '../../../web/page/language.ts';
import { settings } from '../../../web/page/settings.ts';
import { SOUND_ON } from '../../../web/platform/sound.ts';
import { lessonToResume } from '../dealing.ts';
import type { Child, Family } from '../family.ts';
import { isTimeToRest } from '../lessons.ts';
import { progressOf } from '../mastery.ts';
import { prizesOf } from '../prizes.ts';
import { choose, playing } from './children.ts';
import { Gate } from './Gate.tsx';
import { Owl, Picture, PrizeShelf, StickerClock } from './pictures.tsx';
import { goTo, HOME, NEXT_LESSON } from './staying.ts';
import { speak } from './voice.ts';

const soundOn = settings(SOUND_ON);

/** Milliseconds between looks at whether the owl has rested. */
const MINUTE = 60_000;

function startLesson({ id }: Child): void {
  playing.value = id;
  // iOS lets a page speak only if its first utterance comes during a press.
  speak('');
  goTo(`${HOME}/${NEXT_LESSON}`);
}

function takeOver({ id }: Child): void {
  playing.value = id;
  goTo(HOME);
}

function useIsAsleep({ lessons, wokenAt }: Child): boolean {
  const [, setMinutes] = useState(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => setMinutes((minutes) => minutes + 1), MINUTE);
    return () => clearInterval(timer);
  }, []);
  return isTimeToRest(lessons, wokenAt, Date.now());
}

function Goodnight({ child }: { readonly child: Child }) {
  const { learn } = text.value;
  useLayoutEffect(() => {
    host.announce(learn.sleepy);
    speak(learn.sleepy);
  }, [child.id]);
  function wake() {
    choose(child, 'wokenAt', Date.now());
    startLesson(child);
  }
  return (
    <>
      <Picture name={child.picture} class="resting" />
      <p class="bubble">{learn.sleepy}</p>
      <button
        type="button"
        class="plain-button"
        aria-haspopup="dialog"
        onClick={() => openDialog(<Gate onPass={wake} />)}
      >
        <LockKeyhole aria-hidden="true" />
        {learn.playOn}
      </button>
    </>
  );
}

const focus = (button: HTMLElement | null) => button?.focus({ preventScroll: true });

function StartButton({ child, again }: { readonly child: Child; readonly again: boolean }) {
  const { learn } = text.value;
  const label = again ? learn.again : lessonToResume(child) ? learn.resume : learn.start;
  return (
    <button type="button" class="big-button start" ref={again ? focus : null} onClick={() => startLesson(child)}>
      <Picture name={child.picture} label={learn.pictures[child.picture]} />
      <span>
        <Play aria-hidden="true" />
        {label}
      </span>
    </button>
  );
}

function Siblings({ siblings }: { readonly siblings: readonly Child[] }) {
  const { learn } = text.value;
  return (
    <fieldset class="child-picker" aria-label={learn.who}>
      {siblings.map((sibling) => (
        <button key={sibling.id} type="button" onClick={() => takeOver(sibling)}>
          <Picture name={sibling.picture} label={learn.pictures[sibling.picture]} />
        </button>
      ))}
    </fieldset>
  );
}

interface Props {
  readonly family: Family;
  readonly child: Child;
  /** A lesson has just ended. */
  readonly again?: boolean;
  /** The sticker that is being stuck on. Nothing can be pressed meanwhile. */
  readonly newSticker?: number | undefined;
}

export function Home({ family, child, again = false, newSticker }: Props): JSX.Element {
  const { learn } = text.value;
  const asleep = useIsAsleep(child) && !newSticker;
  const siblings = family.filter(({ id }) => id !== child.id);
  return (
    <div class={`home ${asleep ? 'night' : ''}`}>
      <div class="own-clock" key={child.id}>
        <StickerClock stickers={child.stickers} hours={progressOf(child.lessons).hours} newest={newSticker} />
        <Owl asleep={asleep} />
      </div>
      <div class="beside">
        <PrizeShelf prizes={prizesOf(child.lessons)} />
        {newSticker ? (
          <>
            <Picture key={newSticker} name={`sticker-${newSticker}`} class="new-sticker" />
            <p class="bubble">{learn.sticker(newSticker)}</p>
          </>
        ) : (
          <>
            {asleep ? <Goodnight child={child} /> : <StartButton child={child} again={again} />}
            {siblings.length > 0 && <Siblings siblings={siblings} />}
            {child.lessons.length === 0 && <p>{learn.about}</p>}
            {!soundOn.value && !again && (
              <button type="button" class="plain-button" onClick={() => (soundOn.value = true)}>
                <Volume2 aria-hidden="true" />
                {learn.soundOn}
              </button>
            )}
          </>
        )}
      </div>
    </div>
  );
}
