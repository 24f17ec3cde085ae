export const kingmaker = {
  title: 'Kingmaker',
};
