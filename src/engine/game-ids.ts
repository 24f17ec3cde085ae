/** Each game's id, as saves and links spell it for ever. The first is the game that a bare link or command plays. */
export const GAME_IDS = ['clock', 'kingmaker', 'peek', 'ferris', 'watch', 'grandfather'] as const;
export type GameId = (typeof GAME_IDS)[number];
