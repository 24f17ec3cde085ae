import { expect, test } from 'vitest';
import { embedCode } from './embed-code.ts';

test.each([
  ['#/clock/7', 'game="clock" deal="7"'],
  ['index.html#/ferris/pysol:6?riders=1,3&seconds=0', 'game="ferris" deal="pysol:6" riders="1,3" seconds="0"'],
  ['#/kingmaker/7?forks=2,4&level=12', 'game="kingmaker" level="12"'],
  ['#/kingmaker/7?forks=2,4&day=20270131', 'game="kingmaker" deal="7" forks="2,4"'],
  ['#/clock/%22%3E', 'game="clock" deal="&#34;&#62;"'],
])('%s is embedded as %s', (link, attributes) => {
  const [script, element] = embedCode(`https://example.org/clock/${link}`).split('\n');
  expect(script).toBe('<script type="module" src="https://example.org/clock/embed.js"></script>');
  expect(element).toContain(`<clock-solitaire ${attributes}><a href="https://example.org/clock/`);
});
