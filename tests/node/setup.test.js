import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { hasSanitizers } from '../../scripts/programs.js';

const folder = mkdtempSync(join(tmpdir(), 'nonattack-'));
after(() => rmSync(folder, { recursive: true }));

function clangThat(script) {
  writeFileSync(join(folder, 'clang'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return join(folder, 'clang');
}

test('the sanitizers are judged by whether a program links, not by the folder that Clang names', () => {
  assert.ok(hasSanitizers(clangThat('[ "$1" = -print-runtime-dir ] && echo /no/such/folder || exec clang "$@"')));
  assert.ok(!hasSanitizers(clangThat('[ "$1" = -print-runtime-dir ] && echo /')));
  assert.ok(!hasSanitizers(join(folder, 'absent')));
});

test('set-up asks Homebrew for a browser that it still has', () => {
  assert.doesNotMatch(readFileSync('scripts/setup.js', 'utf8'), /cask\/chromium/);
});

test("the README's install from git has the flag that npm 12 needs", () => {
  assert.match(readFileSync('README.md', 'utf8'), /npm install --allow-git=\w+/);
});
