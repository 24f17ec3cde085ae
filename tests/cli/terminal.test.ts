// The full-screen game in a real pseudo-terminal, which tmux provides and reads back.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { json, MAIN, scratchFolder } from './command.ts';

const hasTmux = spawnSync('tmux', ['-V']).status === 0;
if (!hasTmux) process.stderr.write('The pseudo-terminal tests were SKIPPED: install tmux to run them.\n');

test.runIf(process.env.REQUIRE_ALL_TESTS)('tmux is installed', () => expect(hasTmux).toBe(true));

/** The shell reports how the game exited, even if the terminal has gone, and whether it left its modes as they were. */
const SHELL = `trap : HUP; before=$(stty -g); sh -c 'echo $$ > "$0"; exec "$@"' "$@"; status=$?; echo $status > "$1.status"
[ "$before" = "$(stty -g)" ] && modes=restored; echo "exit $status, modes $modes"; cat`;

function open(words: string, { preload = '', env = {} } = {}) {
  const folder = scratchFolder();
  const [socket, pidFile, preloadFile] = ['socket', 'pid', 'preload.mjs'].map((name) => join(folder, name));
  const { NO_COLOR, ...inherited } = process.env;
  const tmux = (...args: string[]) =>
    execFileSync('tmux', ['-u', '-S', socket, '-f', '/dev/null', ...args], {
      encoding: 'utf8',
      env: { ...inherited, ...env },
    });
  writeFileSync(preloadFile, preload);
  const command = [process.execPath, '--import', pathToFileURL(preloadFile).href, MAIN, 'play', ...words.split(' ')];
  tmux('new-session', '-d', '-x', '80', '-y', '24', 'sh', '-c', SHELL, 'sh', pidFile, ...command);
  onTestFinished(async () => {
    tmux('kill-server');
    // The shell writes this as it goes, which must not be while its folder is being removed.
    await vi.waitUntil(() => existsSync(`${pidFile}.status`), { timeout: 20_000 });
  });
  const screen = (...flags: string[]) => tmux('capture-pane', '-p', ...flags);
  return {
    tmux,
    screen,
    press: (...keys: string[]) => tmux('send-keys', ...keys),
    see: (text: RegExp) => expect.poll(screen, { timeout: 40_000, interval: 100 }).toMatch(text),
    status: () => readFileSync(`${pidFile}.status`, 'utf8'),
    signal: (name: string) => process.kill(Number(readFileSync(pidFile, 'utf8')), name),
  };
}

async function expectRestored({ see, tmux }: ReturnType<typeof open>, status: number) {
  await see(new RegExp(`exit ${status}, modes restored`));
  expect(tmux('display-message', '-p', '#{alternate_on} #{cursor_flag}')).toBe('0 1\n');
}

describe.skipIf(!hasTmux)('in a terminal', () => {
  test('plays Clock on a round face, in colour, with undo, and names the deal on leaving', async () => {
    const game = open('--deal 7');
    await game.see(/Space Turn a card/);
    const rows = game.screen().split('\n');
    const place = (head: string) => rows.flatMap((row, y) => (row.includes(head) ? [row.indexOf(head), y] : []));
    const [twelve, three, six, nine] = ['╭─12─╮', '╭──3─╮', '╭──6─╮', '╭──9─╮'].map(place);
    expect([twelve[0], three[1]]).toEqual([six[0], nine[1]]);
    expect([three[0] + nine[0], twelve[1] + six[1]]).toEqual([2 * six[0], 2 * nine[1]]);

    game.press('Space', 'Space', 'u');
    await game.see(/Undone\. Four of Hearts/);
    expect(game.screen('-e')).toMatch(/38;5;160m\S* 4♥/);
    game.press(...Array(60).fill('Space'));
    await game.see(/48 of 52 turned.*Two loops sealed it.*struck eight/s);
    game.press('q');
    await expectRestored(game, 0);
    expect(game.screen()).toMatch(/struck eight.*play --deal 7\n/s);
  });

  test('honours NO_COLOR', async () => {
    const game = open('--deal 7 --auto', { env: { NO_COLOR: '1' } });
    await game.see(/\d♥/);
    expect(game.screen('-e')).not.toContain('\x1b');
  });

  test('solves Kingmaker by a key, the arrows and a hint, and goes on to the next level', async () => {
    const game = open('--game kingmaker --level 13');
    await game.see(/Level 13.*┃ {3}7 {2}┃/s);
    game.press('j', 'x', 'Right', 'Enter');
    await game.see(/KING.*12 o'clock waits for 7, ruled out/s);
    game.press('x', 'h');
    await game.see(/\d→\d/);
    game.press('8', 'Space');
    await game.see(/52 of 52 turned.*Solved! With 1 hint/s);
    game.press('n');
    await game.see(/Level 14/);
  });

  test('solves Peek by arrows and by hint', async () => {
    const game = open('--game peek --deal 7');
    await game.see(/0 exchanges · par 2/);
    game.press('Right', 'Left', 'Enter', 'Enter');
    await game.see(/King of Diamonds exchanged with the Jack of Hearts/);
    game.press('h', 'h', 'Enter', 'Enter', 's', ...Array(52).fill('Space'));
    await game.see(/Solved at par/);
  });

  test("waits at Watch's choice", async () => {
    const game = open('--game watch --deal 7');
    await game.see(/Space/);
    game.press(...Array(60).fill('Space'), 'Right');
    await game.see(/A second chance.*Bottom card of 1 at 5 o'clock/s);
    game.press('Enter', ...Array(5).fill('Space'));
    await game.see(/King came back/);
  });

  test('wins Ferris Wheel by rank keys, and loses it to the countdown', async () => {
    const [{ trace }] = json('run --deal 7 --trace');
    const race = open('--game ferris --deal 7 --riders 1 --seconds 600');
    await race.see(/10:00 left/);
    race.press('Space', ...trace.slice(0, -1).map(([rank]: string) => rank));
    await race.see(/BANG.*Everyone is safe/s);

    const slow = open('--game ferris --deal 7 --seconds 1');
    await slow.see(/0:01 left/);
    slow.press('Space');
    await slow.see(/0:00 left.*Time is up/s);
  });

  test("moves cards in Grandfather's Clock", async () => {
    const game = open('--game grandfather --deal 7');
    await game.see(/0 of 40 placed/);
    game.press('8', 'Space', '1', '4');
    await game.see(/1 of 40 placed.*Two of Hearts to column 4/s);
  });

  test('redraws when the window changes', async () => {
    const game = open('--deal 7');
    await game.see(/^ Clock/);
    game.tmux('resize-window', '-x', '50', '-y', '12');
    await game.see(/^The clock needs 80 columns/);
    game.tmux('resize-window', '-x', '100', '-y', '28');
    await game.see(/^\n\n {11}Clock/);
  });

  test.each(['--deal 7', '--deal 7 --auto', '--deal 7 --plain'])(
    'exits with 129 when the terminal closes on %s',
    async (words) => {
      const game = open(words);
      await game.see(/Deal 7/);
      // The window goes, and the server stays to be ended with the test.
      game.tmux('new-window', '-d', 'cat', ';', 'kill-window');
      await expect.poll(game.status, { timeout: 40_000 }).toBe('129\n');
    },
  );

  test.each<[string, number, (game: ReturnType<typeof open>) => unknown]>([
    ['Ctrl-C', 130, (game) => game.press('C-c')],
    ['SIGTERM', 143, (game) => game.signal('SIGTERM')],
    ['an error', 1, (game) => game.signal('SIGUSR2')],
  ])('restores the terminal after %s', async (_, status, end) => {
    const game = open('--deal 7 --auto', { preload: 'process.on("SIGUSR2", () => { throw new Error("a fault"); });' });
    await game.see(/goes to/);
    end(game);
    await expectRestored(game, status);
    expect(game.screen()).toContain(status === 1 ? 'Error: a fault' : 'play --deal 7');
  });
});
