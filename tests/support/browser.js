// Real browsers, driven by Puppeteer, and pages to put boards on.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../../scripts/programs.js';

export const distURL = (path) => new URL(`../../dist/${path}`, import.meta.url).href;

/** Inside the checkout, since a browser installed as a snap cannot see the system's temporary folder. */
function scratchFolder() {
  const parent = fileURLToPath(new URL('../../build/browser', import.meta.url));
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'run-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Only a failing test waits this long, so it can be generous to a busy machine. Set it lower to debug. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

export function launch(browser = 'chrome') {
  const quiet = ['--disable-gpu', '--disable-quic', '--disable-component-update'];
  const args = browser === 'chrome' ? [...quiet, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])] : [];
  const executablePath = findBrowser(browser);
  return puppeteer.launch({ browser, executablePath, args, userDataDir: scratchFolder(), timeout: PATIENCE_MS });
}

/** One board on a page, as a reader meets it. */
export class Board {
  constructor(page, selector = 'nonattack-board') {
    Object.assign(this, { page, selector });
  }

  read(action, ...values) {
    return this.page.$eval(this.selector, action, ...values);
  }

  /** Waits until `test(board, ...values)` gives something, in the page. It polls, because an observer
   * of the document sees nothing that happens in a shadow root. */
  until(test, ...values) {
    const [selector, rest] = [JSON.stringify(this.selector), JSON.stringify(values)];
    const call = `((board) => board?.shadowRoot && (${test})(board, ...${rest}))(document.querySelector(${selector}))`;
    return this.page.waitForFunction(call, { polling: 20 });
  }

  find(selector) {
    return this.until(({ shadowRoot }, wanted) => shadowRoot.querySelector(wanted), selector);
  }

  cell(row, col) {
    return this.find(`[aria-rowindex="${row}"] > [aria-colindex="${col}"]`);
  }

  async click(row, col) {
    await (await this.cell(row, col)).click();
  }

  async nameOf(row, col) {
    return (await this.cell(row, col)).evaluate((cell) => cell.getAttribute('aria-label'));
  }

  /** An enabled button by its name, or a field by the start of its label. */
  control(name) {
    return this.until(({ shadowRoot }, wanted) => {
      const all = [...shadowRoot.querySelectorAll('button:not([aria-disabled]), label')];
      const found = all.find((one) => (one.getAttribute('aria-label') ?? one.textContent).trim().startsWith(wanted));
      return found?.control ?? found;
    }, name);
  }

  /** Puts the mouse down on a control. An answer that arrives between aiming and pressing may move it, so a press
   * that misses is let go elsewhere, and made again. */
  async hold(name) {
    for (;;) {
      const control = await this.control(name);
      const press = await control.evaluateHandle((node) => {
        const seen = { hasLanded: false };
        node.addEventListener('mousedown', () => Object.assign(seen, { hasLanded: true }), { once: true });
        return seen;
      });
      await control.hover();
      await this.page.mouse.down();
      if (await press.evaluate(({ hasLanded }) => hasLanded)) return control;
      await this.page.mouse.move(0, 0);
      await this.page.mouse.up();
    }
  }

  async press(name) {
    await this.hold(name);
    await this.page.mouse.up();
  }

  /** Gives a field the focus, with its text selected. */
  async select(name) {
    const field = await this.control(name);
    await field.evaluate((input) => {
      input.focus();
      input.select();
    });
    return field;
  }

  async type(name, text) {
    await (await this.select(name)).type(`${text}\n`);
  }

  /** Waits until the board's text matches. */
  async says(pattern) {
    const matches = ({ shadowRoot }, source) => new RegExp(source).test(shadowRoot.textContent);
    await this.until(matches, pattern.source).catch(async () => assert.match(await this.text(), pattern));
  }

  text() {
    return this.read(({ shadowRoot }) => shadowRoot.textContent);
  }

  set(attributes) {
    return this.read((board, all) => {
      for (const [name, value] of Object.entries(all)) board.setAttribute(name, value);
    }, attributes);
  }

  assign(problem) {
    return this.read((board, value) => void Object.assign(board, { problem: value }), problem);
  }

  attributes() {
    return this.read((board) => Object.fromEntries([...board.attributes].map(({ name, value }) => [name, value])));
  }

  /** A menu that was drawn for an earlier state may not have the option yet. */
  async choose(name, value) {
    const menu = await this.control(name);
    const hasOption = ({ options }, wanted) => [...options].some((option) => option.value === wanted);
    await this.page.waitForFunction(hasOption, { polling: 20 }, menu, value);
    await menu.select(value);
  }

  /** Waits for a warning to the author, on a page that keeps them. */
  warns(pattern) {
    return this.until((_, source) => window.warnings.some((one) => new RegExp(source).test(one)), pattern.source);
  }

  problem() {
    return this.read((board) => board.problem);
  }

  /** Waits for one. */
  async result() {
    const asJSON = ({ result }) =>
      JSON.stringify(result, (_, value) => (typeof value === 'bigint' ? `${value}n` : value));
    return JSON.parse(await (await this.until(asJSON)).jsonValue());
  }
}

/** Starts a browser for the present suite. Any uncaught error on a page fails it. */
export function useBrowser(kind) {
  const folder = scratchFolder();
  const errors = [];
  let browser;
  let pages = 0;
  before(async () => {
    browser = await launch(kind);
  });
  after(async () => {
    await browser?.close();
    assert.deepEqual(errors, []);
  });

  async function open(url, prepare) {
    for (const old of (await browser.pages()).slice(1)) await old.close();
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => errors.push(error.message));
    await page.setViewport({ width: 1100, height: 900 });
    await prepare?.(page);
    await page.goto(url);
    return { page, board: new Board(page) };
  }

  /** A page of this markup, from file://, with the script in its head. */
  function embed(body, { head = '', prepare } = {}) {
    const file = join(folder, `${++pages}.html`);
    writeFileSync(
      file,
      `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Test</title>${head}<script src="${distURL('nonattack.js')}"></script><main><h1>Test</h1>${body}</main>`,
    );
    return open(pathToFileURL(file).href, prepare);
  }

  /** The bytes that a click on this element saves. */
  async function download(page, selector) {
    const session = await browser.target().createCDPSession();
    await session.send('Browser.setDownloadBehavior', {
      behavior: 'allowAndName',
      downloadPath: folder,
      eventsEnabled: true,
    });
    const ended = new Promise((resolve, reject) => {
      session.on('Browser.downloadProgress', (event) => event.state !== 'inProgress' && resolve(event));
      setTimeout(reject, PATIENCE_MS, new Error(`${selector} downloaded nothing.`)).unref();
    });
    // Not by the pointer: the button moves if a board above it is still being drawn.
    await (await page.waitForSelector(selector, { visible: true })).evaluate((button) => button.click());
    const { state, guid } = await ended;
    assert.equal(state, 'completed');
    return readFileSync(join(folder, guid));
  }

  return { open, embed, download, folder };
}

export const tag = (attributes, text = '') => `<nonattack-board ${attributes}>${text}</nonattack-board>`;

/** Waits until every board of a page or frame has been drawn with its answer, if it gives one, and with no error. */
export const settled = (page) =>
  page.waitForFunction(
    () =>
      document.readyState === 'complete' &&
      [...document.querySelectorAll('nonattack-board')].every(
        ({ shadowRoot, result, mode, secret }) =>
          (result || mode === 'show' || secret) &&
          shadowRoot?.querySelector('.stage, .list') &&
          !shadowRoot.querySelector('.error, .awaited'),
      ),
    { polling: 20 },
  );

/** For `prepare`: collects what the board tells the author, in `warnings`. */
export const keepWarnings = (page) =>
  page.evaluateOnNewDocument(() => {
    window.warnings = [];
    console.warn = (_, message) => window.warnings.push(message);
  });

/** For `prepare`: the solver does not load until the page's `allowSolver` is called. */
export const holdSolver = (page) =>
  page.evaluateOnNewDocument(() => {
    const { compile } = WebAssembly;
    const allowed = new Promise((resolve) => Object.assign(window, { allowSolver: resolve }));
    WebAssembly.compile = (bytes) => allowed.then(() => compile(bytes));
  });

/** As a paste anywhere on the explorer's page. Resolves to what the page then says. */
export async function paste(page, text) {
  await page.evaluate((data) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', data);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
  return (await page.waitForFunction(() => document.getElementById('message').textContent)).jsonValue();
}

/** Waits until the text or value of an element of the page matches. */
export async function shows(page, selector, pattern) {
  const matches = (wanted, source) => {
    const { value, textContent } = document.querySelector(wanted);
    return new RegExp(source).test(value ?? textContent);
  };
  await page.waitForFunction(matches, { polling: 20 }, selector, pattern.source).catch(async () => {
    assert.match(await page.$eval(selector, ({ value, textContent }) => value ?? textContent), pattern);
  });
}

/** A button of the page itself, by the start of its name. */
export async function pressOnPage(page, name) {
  const lookUp = (start) =>
    [...document.querySelectorAll('button')].find((one) => one.offsetWidth && one.textContent.startsWith(start));
  await (await page.waitForFunction(lookUp, { polling: 20 }, name)).click();
}
