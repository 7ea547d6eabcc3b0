import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

const BROWSERS = {
  chrome: {
    setting: 'CHROMIUM',
    names: ['chromium', 'chromium-browser', 'google-chrome'],
    applications: ['Chromium.app/Contents/MacOS/Chromium', 'Google Chrome.app/Contents/MacOS/Google Chrome'],
  },
  firefox: {
    setting: 'FIREFOX',
    names: ['firefox-esr', 'firefox'],
    applications: ['Firefox.app/Contents/MacOS/firefox'],
  },
};

/** The browser's path: from its environment variable, from PATH, or where macOS keeps it. */
export function findBrowser(kind) {
  const { setting, names, applications } = BROWSERS[kind];
  return (
    process.env[setting] ??
    names.map(onPath).find(Boolean) ??
    applications.map((path) => `/Applications/${path}`).find(existsSync)
  );
}
