export const calm = {
  about: 'The clock plays by itself. Any key or tap brings the controls back.',
  showControls: 'Show the controls',
  goOn: 'Go on',
  leave: 'Leave',
};
