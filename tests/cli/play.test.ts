import { describe, expect, test } from 'vitest';
import { call, expectRefusal, json, start } from './command.ts';

const linesOf = (words: string, ...typed: string[]) => {
  const { stdout, stderr, status } = call(words, typed.map((line) => `${line}\n`).join(''));
  expect([status, stderr]).toEqual([0, '']);
  return stdout.trimEnd().split('\n');
};

describe('without a terminal', () => {
  test('plays itself, a line a move, and names the deal at the end', () => {
    const [{ turned }] = json('run --deal 7');
    const lines = linesOf('play --deal 7');
    expect(lines.filter((line) => line.includes('goes to'))).toHaveLength(turned);
    expect(lines.at(-2)).toMatch(/^Not this time. The clock struck eight/);
    expect(lines.at(-1)).toMatch(/play --deal 7$/);
    expect(lines.join('')).not.toContain('\x1b');
  });

  test.each([
    ['kingmaker --level 37', /Solved! With help/],
    ['peek --deal 7', /Solved at par/],
    ['watch --deal 7', /second chance came off|King came back/],
    ['ferris --deal 7 --riders 1', /Everyone is safe/],
    ['ferris --deal 7 --riders 2', /parachute/],
    ['grandfather --deal pysol:1', /Every hour is right/],
    ['grandfather --deal pysol:2', /could never be won/],
  ])('plays %s to its end', (words, ending) => expect(linesOf(`play --game ${words}`).at(-2)).toMatch(ending));
});

describe('--plain', () => {
  test('takes a card for each Enter, undoes, and reads out the table', () => {
    expect(linesOf('play --plain --deal 7', '', '', 'undo', 'nonsense', 'table', 'quit').slice(3, 8)).toEqual([
      "Four of Hearts goes to 4 o'clock.",
      "Six of Hearts goes to 6 o'clock.",
      "Undone. Four of Hearts goes to 4 o'clock. 1 of 52 turned, and 0 of 4 Kings in the centre.",
      '"nonsense" is not a move here. Type "moves" or "help".',
      "1 o'clock: none placed, four face down",
    ]);
  });

  test('Kingmaker starts with the first lesson, and a new deal is the next level', () => {
    expect(linesOf('play --plain --game kingmaker', '6', 'new', 'quit').join('\n')).toMatch(
      /^Kingmaker. Level 1.*Gold spreads to.*Flawless!.*Level 2.*play --game kingmaker --level 2$/s,
    );
  });

  test('Kingmaker rules out, shows a loop when the Kings run out, and counts the slips', () => {
    const typed = ['x 3', '2', '11', '4', 'hint', '2', '8', 'quit'];
    expect(linesOf('play --plain --game kingmaker --level 13', ...typed).slice(3, -1)).toEqual([
      "3 o'clock waits for 11, ruled out",
      "2 o'clock crowned. 1 of 12 is gold. One King left.",
      expect.stringMatching(/This loop has no King.*Loop: 6 to 7 to 8 to 6.$/),
      expect.stringMatching(/No King is left. Take one back first./),
      expect.stringMatching(/^Take back the King at 2/),
      expect.stringMatching(/^King taken back from 2 o'clock/),
      expect.stringMatching(/^8 o'clock crowned/),
      'All twelve are gold.',
      'Solved! With 1 hint and 1 King taken back.',
    ]);
  });

  test('Kingmaker keeps a loop that is traced', () => {
    const typed = [6, 7, 8, 6].map((hour) => `trace ${hour}`);
    expect(linesOf('play --plain --game kingmaker --level 13', ...typed, 'quit').at(-2)).toMatch(
      /^This loop is kept.*Loop: 6 to 7 to 8 to 6/,
    );
  });

  test.each(['--grade 2', '--forks none', '--day 2027-02-01'])(
    'the flags given after Kingmaker %s bring it back',
    (flags) => {
      const table = (words: string) => linesOf(`${words} --plain`, 'table', 'quit').slice(3);
      const first = table(`play --game kingmaker ${flags}`);
      expect(table(first.at(-1).split('clock-solitaire ')[1])).toEqual(first);
    },
  );

  test('takes a line of 10,000 characters, and refuses a longer one even if it never ends', async () => {
    expect(linesOf('play --plain --deal 7', 'x'.repeat(10_000), 'quit').at(-2)).toMatch(/^"x{40}" is not a move/);
    const { child, heard, closed } = start('play --plain --deal 7');
    child.stdin.write('x'.repeat(10_001));
    expect(await closed).toEqual([1, null]);
    expect(heard.stderr).toMatch(/over 10,000 characters/);
  });

  test('says that a par 0 deal of Peek comes out as it lies', () =>
    expect(linesOf('play --plain --game peek --deal pysol:12', 'quit')[1]).toMatch(
      /^0 exchanges · par 0. It comes out as it lies/,
    ));

  test('takes typed exchanges in Peek', () => {
    expect(linesOf('play --plain --game peek --deal 7', 'kd>1', 'KS > 5', 'start', 'q').at(-2)).toMatch(/at par/);
    expect(linesOf('play --plain --game peek --deal 7', 'kd>1', 'start', 'q').at(-2)).toMatch(/A loop was left/);
  });

  test("stops autoplay at Watch's choice", () => {
    const lines = linesOf('play --plain --game watch --deal 7', 'auto', 'hint', 'q');
    expect(lines.slice(-3, -1)).toEqual([expect.stringMatching(/came early/), expect.stringMatching(/wins 1 in 4/)]);
  });

  test("takes columns in Grandfather's Clock", () => {
    const lines = linesOf('play --plain --game grandfather --deal 7', '8 8', '1 1', '14', 'q');
    expect(lines).toContainEqual(expect.stringMatching(/^Four of Hearts to 6 o'clock/));
    expect(lines).toContain('No hour needs the Two of Hearts yet.');
    expect(lines).toContainEqual(expect.stringMatching(/^Two of Hearts to column 4/));
  });

  test('takes two columns as a whole move, though a hint has picked a card up', () => {
    const lines = linesOf('play --plain --game grandfather --deal 7', 'hint', '1 4', 'q');
    expect(lines.slice(-3, -1)).toEqual([
      expect.stringMatching(/^Move the /),
      expect.stringMatching(/^Two of Hearts to column 4/),
    ]);
  });

  test('moves, undoes and redoes a run as one', () => {
    const typed = ['88', '88', '14', '55', '66', '48', 'undo', 'table', 'redo', 'table', 'q'];
    expect(linesOf('play --plain --game grandfather --deal 7', ...typed).join('\n')).toMatch(
      /Three of Diamonds and 1 more to column 8.*Column 4: Two of Hearts, on Three.*Column 8: Two of Hearts, on Three/s,
    );
  });

  test('Ferris Wheel wants the right gondola, allows no undo, and takes no move while paused', () => {
    const lines = linesOf('play --plain --game ferris --deal 7', '', '5', 'undo', 'pause', '4', 'pause', '4', 'quit');
    expect(lines.slice(4, -1)).toEqual([
      'Not there. Four goes to gondola 4.',
      'There is no undo against the clock.',
      'Paused. P carries on.',
      'Paused. P carries on.',
      expect.stringMatching(/^(90|8\d) seconds left. Four of Hearts goes to gondola 4.$/),
      'Six of Hearts goes to gondola 6.',
    ]);
  });

  test('Ferris Wheel asks the winner where the bomber hid', () => {
    const lines = linesOf('play --plain --game ferris --deal 7 --riders 1 --seconds 0', 'auto', '5', '13', 'quit');
    expect(lines.slice(-4, -1).join(' ')).toMatch(/Where did the bomber hide.*Not in that one.*Caught!/);
  });

  test('Ferris Wheel is lost when time runs out', async () => {
    const { child, until, closed } = start('play --plain --game ferris --deal 7 --seconds 1');
    child.stdin.write('\n');
    await until(/Time is up/);
    child.stdin.write('quit\n');
    expect(await closed).toEqual([0, null]);
  });
});

test('refuses what the game cannot take', () => {
  expectRefusal('play --deal banana', 2, /banana/);
  expectRefusal('play --seconds 60', 2, /--game ferris/);
  expectRefusal('play --game grandfather --deal deck:AEIMQUYcgkosw', 2, /all 52 cards/);
});
