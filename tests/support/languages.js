// Runs programs in the three languages of the listings.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const output = (command, flags, input) => execFileSync(command, flags, { input, encoding: 'utf8', maxBuffer: 2 ** 26 });

/** Each gives what the program prints. */
export const RUN = {
  python: (code) => output('python3', ['-'], code),
  javascript: (code) => output(process.execPath, ['--input-type=module', '-'], code),
  cpp(code) {
    const folder = mkdtempSync(join(tmpdir(), 'listing-'));
    try {
      output('clang++', ['-std=c++17', '-Wall', '-Werror', '-x', 'c++', '-', '-o', join(folder, 'program')], code);
      return output(join(folder, 'program'), []);
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};

/** The whole numbers in a text or, however deep, in an array. */
export const numbersIn = (value) => String(value).match(/-?\d+/g)?.map(Number) ?? [];

/** Nested arrays of numbers, as a literal of the language. Python gets tuples, which can be keys. */
export function literal(value, language) {
  if (!Array.isArray(value)) return String(value);
  const items = value.map((item) => literal(item, language));
  if (language === 'python') return `(${items.map((item) => `${item},`).join('')})`;
  return language === 'cpp' ? `{${items}}` : `[${items}]`;
}
