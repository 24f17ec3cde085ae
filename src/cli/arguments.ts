// What is put right in the arguments before Commander reads them.

/** With no command named, the flags are those of `serve`. Commander's own default would swallow mistyped commands. */
export function withDefaultCommand(args: readonly string[]): readonly string[] {
  const [first] = args;
  return first === undefined || /^--(port|host|no-open)\b/.test(first) ? ['serve', ...args] : args;
}

/** The game shows a deal as 482 113 907, which the shell splits when it is typed that way after `--deal`. */
export function withDealRejoined(args: readonly string[]): readonly string[] {
  const start = args.indexOf('--deal') + 1;
  if (start === 0 || !/^\d{1,3}$/.test(args[start] ?? '')) return args;
  let end = start + 1;
  while (/^\d{3}$/.test(args[end] ?? '')) end++;
  return args.toSpliced(start, end - start, args.slice(start, end).join(''));
}
