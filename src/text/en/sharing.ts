export const sharing = { share: 'Share' };
