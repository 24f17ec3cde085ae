import { KING } from '../../cards/card.ts';
import type { Advice } from '../../session/learning/report.ts';
import type { Messages } from '../messages.ts';
import { article, rankName, word } from './grammar.ts';

const spokenTime = (hour: number) => `${hour === 1 ? 'ein' : word(hour)} Uhr`;
const way = (rank: number) =>
  `${article(rank)} ${rankName(rank)} kommt ${rank === KING ? 'in die Mitte' : `auf ${spokenTime(rank)}`}.`;

function advice(next: Advice): string {
  switch (next.kind) {
    case 'begin':
      return 'Starte eine Übung, oder legt echte Karten von Ass bis Vier aus und zählt zusammen die Zeichen.';
    case 'follows':
      return `Dein Kind folgt bisher dem Licht: Zeig ihm echte Karten von Ass bis ${rankName(next.upTo)} und frag, wohin jede auf der Uhr gehört.`;
    case 'guesses':
      return `Dein Kind scheint zu raten: Zählt zusammen die Zeichen auf echten Karten von Ass bis ${rankName(Math.min(10, next.upTo))}.`;
    case 'mixes':
      return `Dein Kind verwechselt ${rankName(next.rank)} und ${rankName(next.other)}: Legt die beiden echten Karten nebeneinander und sucht den Unterschied.`;
    case 'practise':
      return `${article(next.rank)} ${rankName(next.rank)} braucht Übung: Sucht alle vier aus einem echten Kartenspiel und legt sie an ihren Platz auf einer Uhr.`;
    case 'onward':
      return `Es läuft gut: Spielt morgen wieder, und lass dein Kind echte Karten von Ass bis ${rankName(next.upTo)} wie eine Uhr um einen Teller legen.`;
    case 'done':
      return 'Dein Kind kennt alle Karten: Legt die Uhr mit einem echten Kartenspiel und spielt zusammen.';
  }
}

export const learn: Messages['learn'] = {
  about: 'Für Kinder, die noch nicht lesen können. Drück auf Start und gib das Gerät weiter.',
  start: 'Start',
  resume: 'Letztes Spiel fortsetzen',
  help: 'Den Weg zeigen',
  helps: { fading: 'Immer weniger', always: 'Immer', later: 'Bei Bedarf', never: 'Nie' },
  suits: 'Farben',
  comesOut: 'Ein Spiel, das aufgeht',
  arranged: 'Vorbereitetes Spiel',
  noVoice: 'Dieses Gerät hat keine deutsche Stimme. Bilder und Klänge zeigen den Weg.',
  grownUps: 'Für Erwachsene',
  gate: 'Drück diese Zahlen der Reihe nach:',
  handOver: 'Kinderansicht',
  choices: 'Optionen',
  soundOn: 'Ton einschalten',
  who: 'Wer spielt?',
  addChild: 'Kind hinzufügen',
  removeChild: 'Dieses Kind entfernen',
  picture: 'Bild',
  lessons: 'Übungen',
  course: 'Karten zum Legen',
  aboutPath: 'Dein Kind beginnt mit Ass bis Vier, die übrigen legt die Eule. Sitzen diese, kommen weitere dazu.',
  voice: 'Stimme',
  listen: 'Anhören',
  silent: 'Keine Stimme',
  doubtfulVoice:
    'Dieses Gerät nennt auch Stimmen, die nicht installiert sind. Wähl eine und hör sie an: Klingt sie englisch, installiere die Sprache in den Einstellungen zur Sprachausgabe.',
  silentMode: 'Auf einem iPhone schaltet der Stummmodus die Glockentöne ab.',
  progress: 'Fortschritt',
  next: 'So geht es weiter',
  alwaysShown: 'Der Weg wird immer gezeigt. Solange das so eingestellt ist, zählt kein Versuch.',
  faces: {
    fox: 'Fuchs',
    panda: 'Panda',
    frog: 'Frosch',
    rabbit: 'Hase',
    lion: 'Löwe',
    monkey: 'Affe',
    koala: 'Koala',
    unicorn: 'Einhorn',
  },
  courses: { path: 'Nach und nach', all: 'Alle' },
  verdicts: {
    known: 'Sitzt',
    learning: 'Auf gutem Weg',
    practise: 'Braucht Übung',
    guided: 'Nur mit Hilfe',
    unmet: 'Noch nicht dran',
  },
  advice,
  standing: (lessons, upTo) => `Übungen bisher: ${lessons}. Der Lernweg reicht von Ass bis ${rankName(upTo)}.`,
  alone: (right, tries) => `Allein richtig: ${right} von ${tries}`,
  guided: (tries) => `Mit Hilfe: ${tries}`,
  judged: (run) =>
    `Ein Versuch zählt nur, wenn die Antwort nicht zu sehen war. Für „Sitzt“ braucht es ${word(run)} richtige in Folge, in mehr als einer Übung, ohne dass eine andere Karte zu dieser Stunde gelegt wird.`,
  unjudged: (lessons) => `Übungen ohne gespeicherte Versuche zählen hier nicht: ${lessons}.`,
  stickers: (won) => `Sticker-Uhr: ${won} von 13 Stickern`,
  hello: 'Los geht’s!',
  begin: 'Tippe auf die Karte in der Mitte.',
  where: 'Wohin kommt die Karte?',
  ask: (rank) => `${rankName(rank)}. Wohin kommt die Karte?`,
  way,
  name: (rank) => `${rankName(rank)}.`,
  count: 'Komm, wir zählen.',
  countOn: 'Wir zählen ab zehn weiter.',
  number: word,
  crown: 'Such die Krone.',
  time: (hour) => `Es ist ${spokenTime(hour)}!`,
  mine: 'Ich bin dran. Schau zu!',
  sticker: (rank) => `Ein Sticker für ${rank === KING ? 'den König' : spokenTime(rank)}!`,
  wellDone: 'Gut gemacht!',
  finished(hours) {
    if (hours === 0) return 'Der König ist zu Hause.';
    if (hours === 12) return 'Du hast die ganze Uhr geschafft!';
    return `Du hast ${hours === 1 ? 'eine Stunde' : `${word(hours)} Stunden`} geschafft!`;
  },
  again: 'Noch mal',
};
