// Every command and its flags. A command's own module is loaded only when it runs, which keeps starting quick.
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { checkRiders, countUpTo } from './options.ts';

function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  clock-solitaire ${line}`).join('\n')}`;
}

/** With no command named, the flags are those of `serve`. Commander's own default would swallow mistyped commands. */
export function withDefaultCommand(args: readonly string[]): readonly string[] {
  const [first] = args;
  return first === undefined || /^--(port|host|no-open)\b/.test(first) ? ['serve', ...args] : args;
}

export function makeProgram(): Command {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  const program = new Command('clock-solitaire')
    .description('Clock Solitaire and four of its relations. With no command, it serves the web game.')
    .version(version)
    .exitOverride()
    .hook('preAction', (_, command) => checkRiders(command.opts()));

  program
    .command('serve')
    .description('serve the web game, and open it in a browser')
    .option('--port <number>', '0 takes any free port (default: the first free from 1313)', countUpTo(65_535, 0))
    .option('--host [address]', 'listen beyond this computer; with no address, on all of its networks')
    .option('--no-open', 'do not open a browser')
    .addHelpText('after', examples('serve --port 8080 --no-open', 'serve --host'))
    .action(async (flags) => (await import('./commands/serve.ts')).serve(flags));

  return program;
}
