// Every command and its flags. A command's own module is loaded only when it runs, which keeps starting quick.
import { createRequire } from 'node:module';
import { Command, Option } from 'commander';
import { ORDERS } from '../cards/reader/order.ts';
import { GAMES, SOLVABLE_GAMES } from '../games/index.ts';
import { GAME_IDS, type GameId } from '../games/names.ts';
import { MOST_GAMES, MOST_SHUFFLES } from '../simulation/problem.ts';
import {
  addPlayFlags,
  addRuleFlags,
  addSeriesFlags,
  checkGameFlags,
  countUpTo,
  formatOption,
  gameOption,
} from './options.ts';

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  clock-solitaire ${line}`).join('\n')}`;
}

function countOption(): Option {
  return new Option('--count <number>', 'this many consecutive deals').argParser(countUpTo(MOST_GAMES));
}

/** The flags that say where decks come from. */
function takingDecks(command: Command): Command {
  return command
    .argument('[files...]', 'files of decks; - is standard input')
    .option('--deal <name>', 'a named deal instead: 482113907, pysol:7, daily')
    .addOption(countOption())
    .addOption(
      new Option('--order <order>', 'how a file lists its cards; top-first unless told')
        .choices(ORDERS)
        .conflicts('deal'),
    )
    .addOption(formatOption());
}

/** `--game`, and the flags for those games' rules. */
function takingGames(command: Command, games: readonly GameId[]): Command {
  return addRuleFlags(command.addOption(gameOption(games)), games);
}

export function makeProgram(): Command {
  const { version } = createRequire(import.meta.url)('../../package.json');
  const program = new Command('clock-solitaire')
    .description('Clock Solitaire and its relations. With no command, it serves the web game.')
    .version(version)
    .addHelpText('after', examples('play --game peek', 'deal 7', 'run my-deck.txt', 'simulate --games 1M', 'help run'))
    .showHelpAfterError('Add --help for the usage and examples.')
    .exitOverride()
    .hook('preAction', (_, command) => checkGameFlags(command.opts()));

  program
    .command('serve')
    .description('serve the web game, and open it in a browser')
    .option('--port <number>', '0 takes any free port (default: the first free from 1313)', countUpTo(65_535, 0))
    .option('--host [address]', 'listen beyond this computer; with no address, on all of its networks')
    .option('--no-open', 'do not open a browser')
    .addHelpText('after', examples('serve --port 8080 --no-open', 'serve --host'))
    .action(async (flags) => (await import('./commands/serve.ts')).serve(flags));

  addPlayFlags(program.command('play').addOption(gameOption(GAME_IDS)))
    .description('play in the terminal')
    .option('--deal <name>', '482113907, pysol:7 or daily (default: a new deal)')
    .option('--auto', 'watch the game play itself')
    .option('--plain', 'a line a move and no drawing, as suits a screen reader')
    .addHelpText(
      'after',
      examples(
        'play',
        'play --game kingmaker --day today',
        'play --game grandfather --deal daily',
        'play --deal 7 --auto',
      ),
    )
    .action(async (flags) => (await import('./commands/play.ts')).play(flags));

  program
    .command('deal')
    .description('print a deal, in a form that run reads back')
    .argument('[name...]', '482113907, pysol:7, daily or daily:2027-01-31 (default: a new deal)')
    .addOption(gameOption(GAME_IDS))
    .addOption(countOption())
    .addOption(formatOption())
    .addHelpText('after', examples('deal 7', 'deal pysol:1 --count 100 --format json', 'deal daily --game grandfather'))
    .action(async (words, flags) => (await import('./commands/deal.ts')).deal(words, flags));

  addSeriesFlags(program.command('puzzle'), 'kingmaker')
    .description('print a Kingmaker puzzle, without its solution')
    .addOption(formatOption())
    .addHelpText('after', examples('puzzle --level 12', 'puzzle --day today', 'puzzle --grade 7 --format json'))
    .action(async (flags) => (await import('./commands/puzzle.ts')).puzzle(flags));

  takingGames(
    takingDecks(program.command('run')),
    GAME_IDS.filter((game) => !GAMES[game].solve),
  )
    .description('play decks to the end, and print the results')
    .option('--trace', 'also list each card as it is turned')
    .addOption(
      new Option('--uva', 'read and answer as UVa problem 170 asks').conflicts(['order', 'format', 'trace', 'game']),
    )
    .addHelpText('after', examples('run my-deck.txt --trace', 'run --deal 1 --count 1k --format csv', 'run - --uva'))
    .action(async (files, flags) => (await import('./commands/run.ts')).run(files, flags));

  const gameToSolve = gameOption(SOLVABLE_GAMES).default(undefined).makeOptionMandatory();
  addRuleFlags(takingDecks(program.command('solve')).addOption(gameToSolve), SOLVABLE_GAMES)
    .description('find the moves that win a game of skill')
    .addHelpText('after', examples('solve my-deck.txt --game peek', 'solve --deal pysol:7 --game grandfather'))
    .action(async (files, flags) => (await import('./commands/solve.ts')).solve(files, flags));

  takingGames(program.command('odds'), GAME_IDS)
    .description('print the exact odds of a game')
    .addOption(formatOption())
    .addHelpText('after', examples('odds', 'odds --game ferris --riders 2,5,9', 'odds --game watch --format json'))
    .action(async (flags) => (await import('./commands/odds.ts')).odds(flags));

  takingGames(program.command('simulate'), GAME_IDS)
    .description('play many numbered deals, and compare the wins with the exact odds')
    .requiredOption('--games <count>', 'how many, as 1000000, 1,000,000, 1e6 or 1M', countUpTo(MOST_GAMES))
    .option('--from <number>', 'the first deal', countUpTo(Number.MAX_SAFE_INTEGER), 1)
    .option('--shuffle <how>', `shuffle a sorted pack by hand, up to ${MOST_SHUFFLES} times: riffle:3 or overhand:10`)
    .option('--pack <order>', 'how that pack starts: ranks, reversed or suits (default: ranks)')
    .option('--threads <count>', 'results are the same on any number (default: one a core)', countUpTo(256))
    .option('--wins-only', 'count only the wins, which is far quicker for Clock')
    .addOption(formatOption())
    .addHelpText(
      'after',
      examples('simulate --games 1M', 'simulate --games 1e9 --wins-only', 'simulate --games 1M --shuffle riffle:3'),
    )
    .action(async (flags) => (await import('./commands/simulate.ts')).simulate(flags));

  return program;
}
