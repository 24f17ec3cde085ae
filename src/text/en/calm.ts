export const calm = {
  about: 'The clock plays by itself. Any key or tap brings the controls back.',
  showControls: 'Show the controls',
  goOn: 'Go on',
  leave: 'Leave',
  timer: 'Sleep timer',
  minutes: (minutes: number): string => (minutes ? `${minutes} min` : 'Off'),
  darkIn: (minutes: number): string => `Dark in ${minutes} min`,
  offer: 'Tap for a sleep timer',
  goodNight: 'Good night.',
};
