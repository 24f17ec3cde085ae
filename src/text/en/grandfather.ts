export const grandfather = { won: 'Every hour is right!' };
