// Cuts the twelve court figures out of Adrian Kennard's CC0 cards. The rest of each face is our own.
import { mkdirSync } from 'node:fs';

mkdirSync('src/web/generated/courts', { recursive: true });
