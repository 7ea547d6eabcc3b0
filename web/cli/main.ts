#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { invalid, messageOf, NonattackError, shown } from '../text/error.ts';
import { PLAIN, renamed } from '../text/naming.ts';
import { COMMANDS, EXIT } from './commands.ts';
import { type Flag, HELP, readFlags, wholeFlag } from './flags.ts';
import { clearProgress, say, showProgress } from './terminal.ts';

async function main(): Promise<number> {
  const {
    flags,
    words: [name, ...words],
  } = readFlags(process.argv.slice(2));
  if (flags.version) {
    console.log(JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version);
    return EXIT.answer;
  }
  if (flags.help || name === 'help' || !name) {
    const wasAsked = flags.help || name;
    (wasAsked ? process.stdout : process.stderr).write(HELP);
    return wasAsked ? EXIT.answer : EXIT.badInput;
  }
  const command =
    (Object.hasOwn(COMMANDS, name) && COMMANDS[name]) ||
    invalid(`Unknown command ${shown(name)}. The commands are ${Object.keys(COMMANDS).join(', ')}.`);
  const stray = Object.keys(flags).find((flag) => !command.flags.includes(flag as Flag));
  if (stray) invalid(`${name} does not take --${stray}.`);
  if (name !== 'compare' && /\S\s+\S/.test(flags.piece ?? ''))
    invalid(`${name} takes one piece, not ${shown(flags.piece)}.`);
  if (words.length > command.words) invalid(`${name} does not expect ${shown(words[command.words])}.`);

  const controls = {
    timeLimit: wholeFlag(flags, 'time-limit'),
    workers: wholeFlag(flags, 'workers'),
    onProgress: showProgress,
  };
  const {
    result,
    lines,
    exit = EXIT.answer,
  } = await command.run(words, flags, controls).catch((error) => {
    if (error instanceof NonattackError && flags.base?.trim() === '0')
      error.message = renamed(error.message, error.squares, { ...PLAIN, base: 0 });
    throw error;
  });
  const output = flags.json
    ? [JSON.stringify(result, (_, value) => (typeof value === 'bigint' ? String(value) : value))]
    : lines();
  clearProgress();
  process.stdout.write([...output, ''].join('\n'));
  return exit;
}

function exitFor(error: unknown): number {
  say(messageOf(error));
  if (!(error instanceof NonattackError) || error.code === 'internal') return EXIT.crash;
  return error.code === 'timeout' ? EXIT.unproved : EXIT.badInput;
}

process.on('SIGINT', () => {
  clearProgress();
  process.exit(EXIT.interrupted);
});
// A reader that has seen enough, as `head` has, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? process.exitCode : exitFor(error)),
);
// Notes that no one reads are no reason to lose the answer.
process.stderr.on('error', () => {});
process.exitCode = await main().catch(exitFor);
