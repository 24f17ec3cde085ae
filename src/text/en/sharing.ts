export const sharing = {
  share: 'Share',
  updateReady: 'A new version is ready.',
  update: 'Update',
};
