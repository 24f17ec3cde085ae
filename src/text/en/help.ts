export const help = {
  clock: {
    turn: 'Twelve piles stand round the clock, and one in the centre. Turn the top card of the centre.',
    slide: 'Slide it face up under the pile at its hour. Turn the top card of that pile, and go on.',
    courts: 'An Ace is 1, a Jack is 11 and a Queen is 12. Kings go to the centre.',
    kings: 'The first three Kings do no harm. The fourth ends the game: you win if it is the very last card.',
    input:
      'Tap the card or its hour, drag it there, or press Space. There is nothing to decide, and one deal in 13 comes out.',
    history:
      'Also called Clock Patience, and sometimes called Travellers, Hidden Cards, Sundial or Four of a Kind. British books have had it since the 19th century, and it taught the ranks to children who could not yet read.',
  },
  keysTitle: 'Keys',
  space: 'Space',
  enter: 'Enter',
  keys: {
    main: 'Press the main button',
    hear: 'Hear the card again, or deal again at the end',
    move: 'Once on the table, move from pile to pile',
    press: 'Press that pile',
    send: 'Send the card to its pile',
    column: 'Press that column',
    putDown: 'Put the card back',
    undo: 'Undo',
    redo: 'Redo',
    pause: 'Autoplay or pause',
    why: 'At the end, show why',
    check: 'Ask if you can still win',
    back: 'Go back to where you could win',
    list: 'This list',
  },
  credits: 'Court figures by Adrian Kennard. Your games stay on this device.',
  licences: 'Licences',
};
