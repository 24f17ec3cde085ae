import { type Context, createContext } from 'preact';

/** Opens the dialog that shares the round. A table in somebody else's page has none. */
export const Sharing: Context<(() => void) | undefined> = createContext<(() => void) | undefined>(undefined);
