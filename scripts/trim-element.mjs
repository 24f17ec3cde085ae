// What the element leaves out of its first download, to stay within its 45 kB.
import { join } from 'node:path';
import { firstChunks } from './first-chunks.mjs';
import { root } from './tools.mjs';

const rewrite = (name, id, handler) => ({ name, transform: { filter: { id }, handler } });

/** A Vite plugin. */
export function trimElement() {
  const alias = { '../createLucideIcon.mjs': join(root, 'src/web/embed/icon.ts') };
  return [
    {
      name: 'chunks',
      config: () => ({ resolve: { alias }, build: firstChunks('element', ['cards', 'games', 'play', 'shell']) }),
    },
    // It saves nothing, and it loads the whole language before it explains a problem.
    rewrite('fewer-words', /first-table\.ts$/, (code) => code.replace(/^export \{ (problems|saves) \}.*$/gm, '')),
    // It reads no saves, so a game's rules can wait, and join the list when its presentation comes.
    rewrite('clock-only', /src\/games\/list\.ts$/, (code) =>
      code
        .replace(/(?<=const GAMES\b[^=]*= )\{[^}]*\}/, '{ clock }')
        .replace(/^import .* from .\.\/(?!clock\.|game\.).*$/gm, ''),
    ),
    rewrite('own-rules', /web\/games\/\w+\/presentation\.tsx?$/, (code, id) => {
      const game = id.split('/').at(-2);
      return `${code}
        import { GAMES as allRules } from '../../../games/list.ts';
        import { ${game} as ownRules } from '../../../games/${game}.ts';
        allRules.${game} = ownRules;`;
    }),
  ];
}
