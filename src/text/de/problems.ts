import type { Messages } from '../messages.ts';
import { list } from './grammar.ts';

export const problems: Messages['problems'] = {
  deal(problem) {
    switch (problem.kind) {
      case 'unknown-deal':
        return `„${problem.name}“ ist keine Spielnummer. Versuch eine Zahl wie 482113907, pysol:7 oder daily.`;
      case 'deal-out-of-range':
        return `Spiel „${problem.name}“ gibt es nicht: Die Nummern reichen von ${problem.first} bis ${problem.last}.`;
      case 'no-such-date':
        return `„${problem.name}“ ist kein gültiges Datum. Schreib es so: daily:2027-01-31.`;
      case 'undated-daily':
        return 'Das Spiel des Tages braucht hier sein Datum, etwa daily:2027-01-31.';
      case 'broken-deck-name':
        return `„${problem.name}“ ergibt kein ganzes Blatt. Vielleicht wurde etwas abgeschnitten oder verändert.`;
      case 'no-next-deal':
        return `Nach „${problem.name}“ kommt kein Spiel mehr.`;
    }
  },
  game(problem) {
    switch (problem.kind) {
      case 'illegal-move':
        return `„${problem.move}“ ist hier kein erlaubter Zug.`;
      case 'unknown-game':
        return `Ein Spiel namens „${problem.name}“ gibt es nicht. Es gibt ${list(problem.games)}.`;
      case 'bad-riders':
        return `„${problem.riders}“ geht nicht als Fahrgäste. Nenne eine oder mehrere Gondeln von 1 bis 12, jede einmal, etwa 1,3.`;
      case 'bad-seconds':
        return `„${problem.seconds}“ geht nicht als Countdown. Nenne eine ganze Zahl von Sekunden bis 3600, oder 0 für keinen.`;
      case 'bad-forks':
        return `„${problem.forks}“ geht nicht als Gabelungen. Nenne Stunden von 1 bis 12, jede einmal, etwa 2,4,6.`;
      case 'bad-level':
        return `Level „${problem.level}“ gibt es nicht: Die Level reichen von 1 bis 60.`;
      case 'bad-day':
        return `„${problem.day}“ ist kein gültiges Datum. Schreib es so: 2027-01-31.`;
      case 'bad-grade':
        return `Stufe „${problem.grade}“ gibt es nicht: Die Stufen reichen von 1 bis 7.`;
      case 'too-few-kings':
        return 'Dieses Spiel ist nicht lösbar: Es braucht mindestens fünf Könige, und ein Blatt hat vier. Versuch ein anderes.';
      case 'short-deck':
        return `Dieses Spiel braucht alle 52 Karten, das Blatt hat aber ${problem.cards}.`;
    }
  },
  shuffle(problem) {
    switch (problem.kind) {
      case 'bad-shuffle':
        return `„${problem.shuffle}“ ist keine Mischart. Nenne riffle oder overhand und 0 bis ${problem.most} Durchgänge, etwa riffle:3.`;
      case 'bad-pack':
        return `„${problem.pack}“ ist kein sortiertes Blatt. Wähle ranks, reversed oder suits.`;
      case 'pack-without-shuffle':
        return 'Zu einem sortierten Blatt gehört eine Mischart, etwa riffle:3.';
    }
  },
};
