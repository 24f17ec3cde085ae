import { KING } from '../../cards/card.ts';
import type { Messages } from '../messages.ts';
import { article, rankName, word } from './grammar.ts';

const spokenTime = (hour: number) => `${hour === 1 ? 'ein' : word(hour)} Uhr`;
const way = (rank: number) =>
  `${article(rank)} ${rankName(rank)} kommt ${rank === KING ? 'in die Mitte' : `auf ${spokenTime(rank)}`}.`;

export const learn: Messages['learn'] = {
  about: 'Für Kinder, die noch nicht lesen können. Drück auf Start und gib das Gerät weiter.',
  start: 'Start',
  resume: 'Letztes Spiel fortsetzen',
  help: 'Den Weg zeigen',
  helps: { always: 'Immer', later: 'Bei Bedarf', never: 'Nie' },
  suits: 'Farben',
  comesOut: 'Ein Spiel, das aufgeht',
  arranged: 'Vorbereitetes Spiel',
  practice: 'Welche Karten sitzen noch nicht?',
  noVoice: 'Dieses Gerät hat keine deutsche Stimme. Bilder und Klänge zeigen den Weg.',
  stop: 'Übung beenden',
  keepPlaying: 'Weiterspielen',
  hello: 'Los geht’s!',
  begin: 'Tippe auf die Karte in der Mitte.',
  where: 'Wohin kommt die Karte?',
  ask: (rank) => `${rankName(rank)}. Wohin kommt die Karte?`,
  way,
  tell: (rank) => `${rankName(rank)}. ${way(rank)}`,
  count: 'Komm, wir zählen.',
  countOn: 'Wir zählen ab zehn weiter.',
  number: word,
  crown: 'Such die Krone.',
  time: (hour) => `Es ist ${spokenTime(hour)}!`,
  wellDone: 'Gut gemacht!',
  finished(hours) {
    if (hours === 0) return 'Der König ist zu Hause.';
    if (hours === 12) return 'Du hast die ganze Uhr geschafft!';
    return `Du hast ${hours === 1 ? 'eine Stunde' : `${word(hours)} Stunden`} geschafft!`;
  },
  again: 'Noch mal',
};
