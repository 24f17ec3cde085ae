export const lesson = {
  title: 'Class lesson',
};
