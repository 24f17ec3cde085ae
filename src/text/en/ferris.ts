export const ferris = { won: 'Everyone is safe!' };
