import { Keyboard } from 'lucide-preact';
import type { JSX } from 'preact';
import { SHOW_CHANCE } from '../games/clock/web/preferences.ts';
import { capital } from '../locales/grammar.ts';
import {
  BACKS,
  cardBack,
  fourColours,
  LAYOUTS,
  largeIndices,
  lessMotion,
  THEMES,
  tableLayout,
  theme,
} from '../web/page/appearance.ts';
import { openDialog } from '../web/page/host.ts';
import { languageChoice, text } from '../web/page/language.ts';
import { settings } from '../web/page/settings.ts';
import { LETTER_KEYS } from '../web/platform/keyboard.ts';
import { LANGUAGES } from '../web/platform/language.ts';
import { SOUND_ON } from '../web/platform/sound.ts';
import { SpeedControl } from '../web/table/Controls.tsx';
import { CardBack } from '../web/table/drawings/CardFace.tsx';
import { Check, Choices } from '../web/ui/Choices.tsx';
import { Dialog } from '../web/ui/Dialog.tsx';
import { MenuItem } from '../web/ui/MenuItem.tsx';
import { KeyList } from './KeyList.tsx';

/** Each language in its own words, so that it can be found from any other. */
function ownName(tag: string) {
  return <span lang={tag}>{capital(new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag)}</span>;
}

export function SettingsDialog(): JSX.Element {
  const say = text.value.settings;
  const back = (choice: (typeof BACKS)[number]) => (
    <span class="swatch" data-back={choice} role="img" aria-label={say.backs[choice]}>
      <CardBack />
    </span>
  );
  return (
    <Dialog title={say.title}>
      <Choices legend={say.theme} choices={THEMES} chosen={theme} label={(choice) => say.themes[choice]} />
      <Choices legend={say.back} choices={BACKS} chosen={cardBack} label={back} />
      <Choices legend={say.layout} choices={LAYOUTS} chosen={tableLayout} label={(choice) => say.layouts[choice]} />
      <fieldset class="speed-setting">
        <legend>{text.value.shell.speed}</legend>
        <SpeedControl />
      </fieldset>
      <div>
        <Check label={say.sound} chosen={settings(SOUND_ON)} />
        <Check label={say.chance} chosen={settings(SHOW_CHANCE)} />
        <Check label={say.fourColours} chosen={fourColours} />
        <Check label={say.largeIndices} chosen={largeIndices} />
        <Check label={say.lessMotion} chosen={lessMotion} />
        <Check label={say.letterKeys} chosen={settings(LETTER_KEYS)} />
      </div>
      <Choices
        legend={say.language}
        choices={['system', ...LANGUAGES]}
        chosen={languageChoice}
        label={(tag) => (tag === 'system' ? say.themes.system : ownName(tag))}
      />
      <MenuItem icon={Keyboard} label={text.value.help.keysTitle} press={() => openDialog(<KeyList />)} />
    </Dialog>
  );
}
