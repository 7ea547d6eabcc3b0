#!/usr/bin/env node
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { messageOf, misuse, NonattackError, shown, wordsIn } from '../text/error.ts';
import { plainTopic, plainVoice } from '../words/voice.ts';
import { EXIT, type Listing, type Outcome } from './command.ts';
import { COMMANDS } from './commands.ts';
import { type Flag, type Flags, HELP, readFlags, wholeFlag } from './flags.ts';
import { clearProgress, showProgress, warn } from './terminal.ts';

function print({ result, lines, exit = EXIT.answer }: Outcome, { json }: Flags): number {
  const output = json
    ? [JSON.stringify(result, (_, value) => (typeof value === 'bigint' ? String(value) : value))]
    : lines();
  clearProgress();
  process.stdout.write([...output, ''].join('\n'));
  return exit;
}

async function printStream({ stream }: Listing): Promise<number> {
  for await (const line of stream) {
    clearProgress();
    if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
  }
  return EXIT.answer;
}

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
    misuse(`Unknown command ${shown(name)}. The commands are ${Object.keys(COMMANDS).join(', ')}.`);
  const stray = Object.keys(flags).find((flag) => !command.flags.includes(flag as Flag));
  if (stray) misuse(`${name} does not take --${stray}.`);
  if (name !== 'compare' && /\S\s+\S/.test(flags.piece ?? ''))
    misuse(`${name} takes one piece, not ${shown(flags.piece)}.`);
  if (words.length > command.words) misuse(`${name} does not expect ${shown(words[command.words])}.`);

  const controls = {
    timeLimit: wholeFlag(flags, 'time-limit'),
    workers: wholeFlag(flags, 'workers'),
    onProgress: showProgress,
  };
  try {
    const outcome = await command.run(words, flags, controls);
    return 'stream' in outcome ? await printStream(outcome) : print(outcome, flags);
  } catch (error) {
    const words = flags.base?.trim() === '0' && wordsIn(error);
    if (words) (error as Error).message = plainVoice(plainTopic(0)).text(words);
    throw error;
  }
}

function exitFor(error: unknown): number {
  warn(messageOf(error));
  if (!(error instanceof NonattackError) || error.code === 'internal') return EXIT.crash;
  return error.code === 'timeout' ? EXIT.unproved : EXIT.badInput;
}

// An orderly exit ends the programs that `stress` has started.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
  process.on(signal, () => {
    clearProgress();
    process.exit(128 + constants.signals[signal]);
  });
// A reader that has seen enough, as `head` has, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? process.exitCode : exitFor(error)),
);
// Notes that no one reads are no reason to lose the answer.
process.stderr.on('error', () => {});
process.exitCode = await main().catch(exitFor);
