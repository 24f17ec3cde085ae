import { node } from './tools.mjs';

console.error('Building Clock Solitaire…');
node(['scripts/build.mjs']);
// In this process, so that stopping `npm start` stops the server.
process.argv.splice(2, 0, 'serve');
await import('../dist/cli/main.js');
