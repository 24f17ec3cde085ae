export { en as messages } from '../en/index.ts';
