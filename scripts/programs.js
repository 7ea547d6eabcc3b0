import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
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

/** Links a program with them, since where Clang keeps their libraries varies by version and system. */
export function hasSanitizers(clang = 'clang') {
  const folder = mkdtempSync(join(tmpdir(), 'nonattack-'));
  const flags = ['-fsanitize=address,undefined', '-x', 'c', '-', '-o', join(folder, 'probe')];
  const { status } = spawnSync(clang, flags, { input: 'int main(void) { return 0; }' });
  rmSync(folder, { recursive: true });
  return status === 0;
}
