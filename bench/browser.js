// In Chromium: the first answer on a slow line and processor; and from file://, workers, aborts, and how long the main thread is ever kept busy.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { distURL, launch } from '../tests/support/browser.js';
import { BASELINE, figure, median, table, verdict } from './contest.js';

const BOARDS = {
  'Twenty small boards': '<nonattack-board size="8" piece="knight" proof></nonattack-board>'.repeat(20),
  'Counting 16 queens': '<nonattack-board size="16" piece="queen" mode="count"></nonattack-board>',
  '100,000 queens': '<nonattack-board size="100000" piece="queen" given="1,1"></nonattack-board>',
  'Kings, side 32, with proof': '<nonattack-board size="32" piece="king" proof></nonattack-board>',
  'Knights, side 1,000': '<nonattack-board size="1000" piece="knight" holes="1,1"></nonattack-board>',
};

/** Runs in the page: the longest task while the boards solve, and while one zooms. The browser
 * reports only those over 50 ms, so 0 means none. */
async function longestTasks(markup) {
  let longest = 0;
  new PerformanceObserver((list) => {
    longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: 'longtask' });
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  document.body.innerHTML = markup;
  const boards = [...document.body.children];
  while (!boards.every((board) => board.result)) await pause(20);
  await pause(200);
  const solving = longest;
  longest = 0;
  for (const key of [...'+++++++++++++', ...Array(10).fill('PageDown')]) {
    boards[0].shadowRoot
      .querySelector('[role=gridcell]')
      .dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    await pause(60);
  }
  return [solving, longest];
}

async function timeQueens(workers) {
  const start = performance.now();
  await Nonattack.count({ size: 16, piece: 'queen' }, { workers });
  return performance.now() - start;
}

/** Runs in a blank page: from asking for the script until its first answer. */
async function timeFirstAnswer(src) {
  const start = performance.now();
  await new Promise((onload) => document.head.append(Object.assign(document.createElement('script'), { src, onload })));
  await Nonattack.place({ size: 8, piece: 'king' });
  return performance.now() - start;
}

/** Runs in the page: from an abort until the call rejects. */
async function timeAbort() {
  const controller = new AbortController();
  let start;
  const onProgress = () => {
    start = performance.now();
    controller.abort();
  };
  await Nonattack.count({ size: 20, piece: 'queen' }, { signal: controller.signal, onProgress }).catch(() => {});
  return performance.now() - start;
}

/** Runs in the page: the median time to take a step and lay it out, with code and tree, from this position on. */
async function timeStep(from) {
  document.body.innerHTML = '<nonattack-board mode="steps" size="10" piece="queen" all code tree></nonattack-board>';
  const [board] = document.body.children;
  const times = [];
  for (let position = from; position < from + 300; position++) {
    const start = performance.now();
    board.setAttribute('position', position);
    await new Promise((resolve) => board.addEventListener('result', resolve, { once: true }));
    board.getBoundingClientRect();
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return times.sort((a, b) => a - b)[150];
}

const SLOW_LINE = { download: 10e6 / 8, upload: 10e6 / 8, latency: 0 };
const SLOWDOWN = 4;

/** For each script, served gzipped: the median time to a new page's first answer. They take turns. */
async function firstAnswers(chromium, scripts) {
  const server = createServer(({ url }, response) => {
    const script = scripts[url.match(/^\/(\d)\.js$/)?.[1]];
    const headers = script
      ? { 'content-type': 'text/javascript', 'content-encoding': 'gzip' }
      : { 'content-type': 'text/html' };
    response.writeHead(200, { ...headers, 'cache-control': 'no-store' }).end(script);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const times = scripts.map(() => []);
  for (let run = 0; run < 11; run++)
    for (const i of scripts.keys()) {
      const context = await chromium.createBrowserContext();
      const page = await context.newPage();
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      await page.emulateNetworkConditions(SLOW_LINE);
      await page.emulateCPUThrottling(SLOWDOWN);
      times[i].push(await page.evaluate(timeFirstAnswer, `/${i}.js`));
      await context.close();
    }
  server.close();
  return times.map(median);
}

async function compareFirstAnswers(chromium) {
  const paths = [new URL(distURL('nonattack.js')), ...(BASELINE ? [`${BASELINE}/nonattack.js`] : [])];
  const scripts = paths.map((path) => gzipSync(readFileSync(path)));
  const times = await firstAnswers(chromium, scripts);
  table([
    ['Build', 'Script, kB gzipped', 'First answer at 10 Mbit/s, slowed four times, ms'],
    ...scripts.map(({ length }, i) => [i ? 'baseline' : 'this', figure(length / 1000), figure(times[i])]),
  ]);
  if (BASELINE) verdict('the first answer comes sooner than the baseline’s', times[0] < times[1]);
}

export async function browser() {
  const chromium = await launch();
  const open = async () => {
    const page = await chromium.newPage();
    await page.goto(distURL('site/index.html'));
    await page.waitForFunction(() => window.board.result);
    return page;
  };
  try {
    const rows = [];
    for (const [name, markup] of Object.entries(BOARDS)) {
      const page = await open();
      rows.push([name, ...(await page.evaluate(longestTasks, markup))]);
      await page.close();
    }
    table([
      ['Board', 'Longest task while solving, ms', 'While zooming and panning, ms'],
      ...rows.map(([name, ...times]) => [name, ...times.map((ms) => (ms ? figure(ms) : 'under 50'))]),
    ]);
    verdict(
      'no task over 50 ms while solving',
      rows.every(([, solving]) => solving <= 50),
    );

    await compareFirstAnswers(chromium);

    const page = await open();
    const ratios = [];
    for (let run = 0; run < 11; run++)
      ratios.push((await page.evaluate(timeQueens, 1)) / (await page.evaluate(timeQueens, 2)));
    verdict(`16 queens: ${figure(median(ratios))} times faster on two workers (target 1.7)`, median(ratios) >= 1.7);
    const early = await page.evaluate(timeStep, 100);
    const late = await page.evaluate(timeStep, 100_000);
    verdict(
      `a step takes ${figure(late)} ms at 100,000 steps, ${figure(late / early)} times its cost at 100 (target 1.5)`,
      late <= 1.5 * early,
    );
    const abort = await page.evaluate(timeAbort);
    verdict(`an abort rejects in ${figure(abort)} ms (target 100)`, abort <= 100);
  } finally {
    await chromium.close();
  }
}
