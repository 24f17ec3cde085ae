// Kingmaker's hints and help, which are downloaded only when she asks for them.
import type { Hint } from '../../analysis/kingmaker/hint.ts';
import { list, word } from './grammar.ts';
import type { Saying } from './kingmaker.ts';

const all = (hours: readonly number[]) => list(hours.map(String));

export const coaching = {
  hint({ kind, hours, loops, through }: Hint, kingsLeft: number): Saying {
    const [crown, ruleOut] = [`Crown ${hours}`, `Rule out ${hours}`];
    const unbroken = loops.length > 1 ? 'more loops than the Kings left can break' : 'this loop without a King';
    const sayings: Record<Hint['kind'], Saying> = {
      loop: ['These wait for each other', `One of ${all(hours)} needs a King.`],
      'two-loops': ['Two loops, one King', 'The last King must break both.'],
      try: [`Try ${all(hours)} in your head`, 'One of them needs a King. Which loops would each leave?'],
      'dead-end': ['A King is misplaced', loops.length ? `That leaves ${unbroken}.` : 'No solution goes on from here.'],
      misplaced: [`Take back the King at ${hours}`, 'It is needed somewhere else.'],
      'wrong-marks': [
        'A pencil mark is wrong',
        loops.length
          ? 'This loop needs a King, but all of it is ruled out.'
          : 'An hour that is ruled out needs a King.',
      ],
      'wrong-mark': [`Think again about ${hours}`, 'It should not be ruled out, so its mark is gone.'],
      'waits-for-itself': [crown, 'It waits for itself, so nothing else can turn it gold.'],
      'last-on-loop': [crown, 'The rest of its loop is ruled out.'],
      'lone-loop': [crown, 'This loop touches no other, so any of its hours will do.'],
      crossing: [crown, 'No other hour that is left lies on both loops.'],
      answer: [crown, 'There is no short reason, but it leads to a solution.'],
      'separate-loops': [
        'Rule out the rest',
        kingsLeft > 1
          ? `These ${word(kingsLeft)} loops need a King each, so no other hour gets one.`
          : 'The last King must go on this loop.',
      ],
      'leads-only-to': [
        ruleOut,
        `Every loop through ${hours} goes on to ${through}, so a King at ${through} does as much.`,
      ],
      'reached-only-from': [
        ruleOut,
        `Every loop through ${hours} comes from ${through}, so a King at ${through} does as much.`,
      ],
      'leaves-too-many': [ruleOut, `A King there would leave ${unbroken}.`],
    };
    return sayings[kind];
  },
  help: {
    wait: 'An hour waits for the hours on its cards, and turns gold when all of those are gold. Turn all twelve gold.',
    crown: 'Tap an hour to crown it: it is gold at once, and the gold spreads. Tap it again to take the King back.',
    loop: 'Hours that wait for each other make a loop, and every loop needs a King. You have just enough, so look for where loops cross.',
    tools:
      'Look shows the arrows of an hour, and Rule out pencils it. With a mouse, point to look and right-click to rule out.',
    flawless:
      'A solve is flawless with no hint and no King taken back. Looking and pencilling are free, and nothing times you.',
    why: 'A crown is a King at the bottom of that pile. With every hour gold, Clock comes out whichever way round the shown cards lie.',
  },
};
