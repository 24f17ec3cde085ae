/** Each game's name. What else is said of it is in `shelf`, which the first table does without. */
export const games = {
  clock: { name: 'Clock' },
  kingmaker: { name: 'Kingmaker' },
  peek: { name: 'Peek' },
  ferris: { name: 'Ferris Wheel' },
  watch: { name: 'Watch' },
  grandfather: { name: "Grandfather's Clock" },
};
