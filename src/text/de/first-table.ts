// What the first table says. Other topics are downloaded when they are needed.
export { cards } from './cards.ts';
export { games } from './games.ts';
export { play } from './play.ts';
export { problems } from './problems.ts';
export { shell } from './shell.ts';
