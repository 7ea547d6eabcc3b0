/** "Test your solution": an editor for the founding problem on show, and a run of `stress` on its code. */

import { caseOn, FOUNDING } from '../../founding.ts';
import { accountOf } from '../../narrator/difference.ts';
import type { JudgeName } from '../../solver/judge.ts';
import type { Progress } from '../../solver/options.ts';
import type { StressResult } from '../../stress/stress.ts';
import { TIME_LIMIT_MS } from '../../stress/trials.ts';
import { causeOf } from '../../text/error.ts';
import { say, sentences } from '../../words/phrase.ts';
import { goTo } from '../address.ts';
import { byId } from '../by-id.ts';
import { copied } from '../clipboard.ts';
import { Nonattack } from '../global.ts';
import { write } from '../language.ts';
import { Message } from '../message.ts';
import { onBoardChange, onShow } from '../page.ts';
import { showInput } from '../printout.ts';
import { stored } from '../storage.ts';
import { hideReport, showReport } from './report.ts';
import { Sandbox } from './sandbox.ts';
import { STARTERS } from './starters.ts';

/** `?test` opens the drawer. No link holds code, or runs any. */
const QUERY = 'test';

const drawer = byId<HTMLDetailsElement>('tester');
const editor = byId<HTMLTextAreaElement>('test-code');
const runButton = byId('test-run');
const counter = byId('test-progress');
const command = byId('test-command');
const status = new Message(byId('test-status'), { outlastsBoard: true });

/** The last founding problem that was on show. */
let judge: JudgeName | undefined;
let run: AbortController | undefined;
/** For where the browser will store nothing. */
const drafts: Partial<Record<JudgeName, string>> = {};

const keyOf = (name: JudgeName): string => `nonattack solution ${name}`;

function keep(): void {
  const name = judge as JudgeName;
  drafts[name] = editor.value;
  stored(() => localStorage.setItem(keyOf(name), editor.value));
}

function setRun(next: AbortController | undefined): void {
  run?.abort();
  run = next;
  write(runButton, say(next ? 'stop' : 'test-run'));
  write(counter, '');
  status.clear();
  hideReport();
}

function followBoard(): void {
  const shown = caseOn(onShow())?.judge;
  drawer.hidden = !shown && !(drawer.open && judge);
  if (!shown || shown === judge) return;
  judge = shown;
  setRun(undefined);
  editor.value = drafts[shown] ?? stored(() => localStorage.getItem(keyOf(shown))) ?? STARTERS[shown];
  write(byId('test-problem'), sentences(FOUNDING[shown].statement, say(`test-format-${shown}`)));
  write(byId('test-copied'), '');
  command.textContent = `nonattack stress ${shown} -- python3 solution.py`;
}

function showProgress({ passed = 0, shrinking }: Progress): void {
  write(counter, shrinking ? say('test-shrinking') : say('test-running', { count: passed }));
}

async function resultOf(name: JudgeName, own: AbortController): Promise<StressResult> {
  const sandbox = new Sandbox(editor.value, (fault) => own.abort(fault));
  try {
    showProgress({});
    return await Nonattack.stress(name, (input) => sandbox.solve(input), {
      signal: own.signal,
      onProgress: showProgress,
    });
  } finally {
    sandbox.close();
  }
}

async function test(name: JudgeName): Promise<void> {
  const own = new AbortController();
  setRun(own);
  try {
    const { passed, failure } = await resultOf(name, own);
    const account = failure && (await accountOf(name, failure, TIME_LIMIT_MS, Nonattack.verify));
    if (run !== own) return;
    setRun(undefined);
    if (!account) return status.tell(say('test-passed', { count: passed }));
    goTo(FOUNDING[name].boardFor(failure.input));
    showInput({ judge: name, input: failure.input });
    status.tell(account.words, [], true);
    showReport(failure, account);
    byId('test-report').scrollIntoView({ block: 'nearest' });
  } catch (error) {
    if (run !== own) return;
    setRun(undefined);
    status.tell(causeOf(error), [], true);
  }
}

function runOrStop(): void {
  if (!run) return void test(judge as JudgeName);
  setRun(undefined);
  status.tell(say('test-stopped'));
}

function restart(): void {
  const before = editor.value;
  const replaceWith = (code: string): void => {
    editor.value = code;
    keep();
  };
  setRun(undefined);
  replaceWith(STARTERS[judge as JudgeName]);
  if (before !== editor.value) status.tell(say('test-restarted'), [[say('undo'), () => replaceWith(before)]]);
}

async function copyCommand(): Promise<void> {
  const isCopied = await copied(command.textContent as string);
  if (!isCopied) getSelection()?.selectAllChildren(command);
  write(byId('test-copied'), say(isCopied ? 'test-copied' : 'test-not-copied'));
}

function openIfAsked(): void {
  const address = new URL(location.href);
  if (!address.searchParams.has(QUERY)) return;
  address.searchParams.delete(QUERY);
  history.replaceState(history.state, '', address);
  drawer.open = true;
  drawer.scrollIntoView();
}

/** Call it once the first board is on show. */
export function setUpTester(): void {
  followBoard();
  onBoardChange(followBoard);
  drawer.addEventListener('toggle', followBoard);
  editor.addEventListener('input', keep);
  editor.addEventListener(
    'keydown',
    ({ key, ctrlKey, metaKey }) => key === 'Enter' && (ctrlKey || metaKey) && runOrStop(),
  );
  runButton.addEventListener('click', runOrStop);
  byId('test-restart').addEventListener('click', restart);
  byId('test-copy').addEventListener('click', copyCommand);
  openIfAsked();
}
