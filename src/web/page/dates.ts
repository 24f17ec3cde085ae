import { language } from './language.ts';

/** The browser knows the region, which decides the order of day and month, and whether a day has 12 hours or 24. */
export function dateFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const locale = navigator.languages.find((tag) => tag.startsWith(language.value)) ?? language.value;
  return new Intl.DateTimeFormat(locale, options);
}

/** Says dates that are spelled YYYY-MM-DD, and belong to no time zone. */
export function dayFormat(options: Intl.DateTimeFormatOptions): (date: string) => string {
  const { format } = dateFormat({ ...options, timeZone: 'UTC' });
  return (date) => format(Date.parse(date));
}
