import type { Messages } from '../messages.ts';

export const help: Messages['help'] = {
  clock: {
    turn: 'Zwölf Stapel liegen rund um die Uhr, einer in der Mitte. Deck die oberste Karte der Mitte auf.',
    slide: 'Schieb sie offen unter den Stapel ihrer Stunde. Deck dort die oberste Karte auf, und so weiter.',
    courts: 'Das Ass (A) ist 1, der Bube (J) 11 und die Dame (Q) 12. Könige (K) kommen in die Mitte.',
    kings:
      'Die ersten drei Könige schaden nicht. Der vierte beendet das Spiel: Ist er die allerletzte Karte, hast du gewonnen.',
    input:
      'Tippe auf die Karte oder ihre Stunde, zieh sie hin oder drück die Leertaste. Zu entscheiden gibt es nichts, und eins von 13 Spielen geht auf.',
    history:
      'Auch Uhrenpatience genannt, auf Englisch Clock Patience und manchmal Travellers, Hidden Cards, Sundial oder Four of a Kind. In britischen Büchern steht sie seit dem 19. Jahrhundert. Kinder, die noch nicht lesen konnten, lernten damit die Kartenwerte.',
  },
  keysTitle: 'Tasten',
  space: 'Leertaste',
  enter: 'Enter',
  keys: {
    main: 'Den großen Knopf drücken',
    hear: 'Karte noch einmal hören, am Ende neu geben',
    move: 'Auf dem Tisch von Stapel zu Stapel gehen',
    press: 'Diesen Stapel wählen',
    send: 'Karte auf ihren Stapel legen',
    column: 'Diese Spalte wählen',
    putDown: 'Karte zurücklegen',
    undo: 'Zug zurück',
    redo: 'Zug wiederholen',
    pause: 'Automatik oder Pause',
    why: 'Am Ende zeigen, warum',
    check: 'Prüfen, ob das Spiel noch lösbar ist',
    back: 'Zur letzten lösbaren Stellung zurückgehen',
    list: 'Diese Liste',
  },
  credits: 'Bildkarten von Adrian Kennard. Deine Spiele bleiben auf diesem Gerät.',
  licences: 'Lizenzen',
};
