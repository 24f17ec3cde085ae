/**
 * Build options that put the entry's code in one file called `name`, and the `topics` of a language's first words in
 * another. They come sooner so, and gzip better.
 */
export function firstChunks(name, topics) {
  const file = new RegExp(`text[\\\\/](\\w+)[\\\\/](first-table|grammar|${topics.join('|')})\\.ts$`);
  const words = { debugName: 'words', name: (id) => file.exec(id)?.[1], includeDependenciesRecursively: false };
  return { rolldownOptions: { output: { codeSplitting: { groups: [{ name, tags: ['$initial'] }, words] } } } };
}
