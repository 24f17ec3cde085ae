import './home.css';
import { Play, Volume2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { text } from '../../page/language.ts';
import { settings } from '../../page/settings.ts';
import { SOUND_ON } from '../../platform/sound.ts';
import { childIn, useFamily } from './children.ts';
import { Faces } from './Faces.tsx';
import { Playroom } from './Playroom.tsx';
import { Picture, StickerClock } from './pictures.tsx';
import { speak } from './voice.ts';

/** Stands for a deal's name in the address until one has been drawn. */
export const NEW = 'new';

const soundOn = settings(SOUND_ON);

function openLesson(deal: string = NEW): void {
  // iOS lets a page speak only if its first utterance comes during a press.
  speak('');
  location.assign(`#/learn/${deal}`);
}

/** Her clock greets her, beside one large Start. */
export function Home(): JSX.Element {
  const { learn } = text.value;
  const [family] = useFamily();
  const child = family && childIn(family);
  return (
    <Playroom class="learn-home">
      {child && (
        <>
          <div class="her-clock">
            <StickerClock key={child.id} stickers={child.stickers} />
            <Picture name="companion" class="greeter" />
          </div>
          <div class="beside">
            {family.length > 1 ? <Faces family={family} /> : <Picture name={child.face} class="her-face" />}
            <button type="button" class="big-button start" onClick={() => openLesson()}>
              <Play aria-hidden="true" />
              {learn.start}
            </button>
            {child.sittings.length === 0 && <p>{learn.about}</p>}
            {child.stopped && (
              <button type="button" class="plain-button" onClick={() => openLesson(child.stopped?.session.deal.name)}>
                {learn.resume}
              </button>
            )}
            {!soundOn.value && (
              <button type="button" class="plain-button" onClick={() => (soundOn.value = true)}>
                <Volume2 aria-hidden="true" />
                {learn.soundOn}
              </button>
            )}
          </div>
        </>
      )}
    </Playroom>
  );
}
