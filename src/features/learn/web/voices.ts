// Which of a device's voices suit a child. The platforms' habits are as the Readium Speech project reports them.

export type Listed = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'localService' | 'default'>;

export interface Offer<Voice extends Listed = Listed> {
  readonly voice: Voice;
  /** Most browsers give the name as `voiceURI`, and neither is unique. */
  readonly id: string;
  readonly tag: string;
  /** It may not be installed, and would then read with an English voice. Only the parent may choose it. */
  readonly doubtful: boolean;
}

/** Firefox on Android writes `eng-US-f000`. */
const THREE_LETTERS: Readonly<Record<string, string>> = { eng: 'en', deu: 'de', spa: 'es', fra: 'fr', jpn: 'ja' };
/** Apple's joke voices are all American, and some have translated names, so the ordinary ones are named instead. */
const A_JOKE = /^(Albert|Zarvox)$/;
const ORDINARY_AMERICAN = /^(Samantha|Alex|Allison|Ava|Susan|Tom|Zoe|Evan|Nathan|Joelle|Noelle|Nicky|Aaron)\b/;
/** Apple's Eloquence voices, and eSpeak. They are better than silence. */
const ROBOT = /^(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley)\b|espeak/i;

function tagOf({ lang }: Listed): string {
  const [language = '', region = ''] = lang.toLowerCase().split(/[-_]/);
  return [THREE_LETTERS[language] ?? language, ...(region.length === 2 ? [region.toUpperCase()] : [])].join('-');
}

const isIn = (tag: string, language: string) => tag.split('-')[0] === language;

/** The voices for a language, best first. One that is not on the device would send what is said to a server. */
export function offersOf<Voice extends Listed>(
  voices: readonly Voice[],
  language: string,
  preferred: readonly string[],
): Offer<Voice>[] {
  const hasJokes = voices.some(({ name }) => A_JOKE.test(name));
  const offers = voices
    .map((voice) => ({
      voice,
      id: `${voice.name} ${voice.lang}`,
      tag: tagOf(voice),
      // Chrome on Android, known by its `en_US`, lists every language. The system's own is sure to be there.
      doubtful: voice.lang.includes('_') && language !== 'en' && !isIn(preferred[0] ?? '', language),
    }))
    .filter(({ voice, tag }) => voice.localService && isIn(tag, language))
    .filter(({ voice, tag }) => !hasJokes || tag !== 'en-US' || ORDINARY_AMERICAN.test(voice.name));
  const home = new Intl.Locale(language).maximize().region;
  const merit = ({ voice, tag }: Offer) =>
    (ROBOT.test(voice.name) ? 0 : 8) +
    (preferred.includes(tag) ? 4 : 0) +
    (tag === `${language}-${home}` ? 2 : 0) +
    Number(voice.default);
  // iOS lists some voices twice.
  return [...new Map(offers.map((offer) => [offer.id, offer])).values()].sort((a, b) => merit(b) - merit(a));
}

export function choose<Voice extends Listed>(
  offers: readonly Offer<Voice>[],
  picked: string,
): Offer<Voice> | undefined {
  return offers.find(({ id }) => id === picked) ?? offers.find(({ doubtful }) => !doubtful);
}
