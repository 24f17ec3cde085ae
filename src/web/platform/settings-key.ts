/** In a file of its own because the build reads it too, and has no browser. */
export const SETTINGS_KEY = 'clock-solitaire.settings.1';
