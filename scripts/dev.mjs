import { generate, install, tool } from './tools.mjs';

install();
generate();
tool('vite', process.argv.slice(2));
