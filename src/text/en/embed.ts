/** The element in somebody else's page. The build puts `tooOld` where a browser can show it without the app. */
export const embed = {
  tooOld: 'This browser is too old for Clock Solitaire. It needs Safari 15.4, Chrome 100, Firefox 115 or later.',
  badAttribute: (name: string, value: string, choices: string): string =>
    `${name}="${value}" does not work here. Choose from: ${choices}.`,
  clash: (name: string, other: string): string => `${name} and ${other} do not go together.`,
  copyCode: 'Copy embed code',
};
