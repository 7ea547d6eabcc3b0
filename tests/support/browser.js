// Real browsers, driven by Puppeteer, and pages to put boards on.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before } from 'node:test';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../../scripts/programs.js';

export const distURL = (path) => new URL(`../../dist/${path}`, import.meta.url).href;

export function launch(browser = 'chrome') {
  const quiet = ['--disable-gpu', '--disable-quic', '--disable-component-update'];
  const args = browser === 'chrome' ? [...quiet, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])] : [];
  return puppeteer.launch({ browser, executablePath: findBrowser(browser), args });
}

/** One board on a page, as a reader meets it. */
export class Board {
  constructor(page, selector = 'nonattack-board') {
    Object.assign(this, { page, selector });
  }

  read(action, ...values) {
    return this.page.$eval(this.selector, action, ...values);
  }

  find(selector) {
    return this.page.waitForSelector(`${this.selector} >>> ${selector}`);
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

  /** A button by its name, or a field by the start of its label. */
  async control(name) {
    const lookUp = (selector, wanted) => {
      const all = [...document.querySelector(selector).shadowRoot.querySelectorAll('button, label')];
      const found = all.find((one) => (one.getAttribute('aria-label') ?? one.textContent).trim().startsWith(wanted));
      return found?.control ?? found;
    };
    return this.page.waitForFunction(lookUp, { polling: 20 }, this.selector, name);
  }

  async press(name) {
    await (await this.control(name)).click();
  }

  async type(name, text) {
    const field = await this.control(name);
    await field.evaluate((input) => {
      input.focus();
      input.select();
    });
    await field.type(`${text}\n`);
  }

  /** Waits until the board's text matches. */
  async says(pattern) {
    const text = (selector, source) =>
      new RegExp(source).test(document.querySelector(selector)?.shadowRoot?.textContent);
    await this.page
      .waitForFunction(text, { polling: 20, timeout: 30_000 }, this.selector, pattern.source)
      .catch(async () => {
        assert.match(await this.read((board) => board.shadowRoot.textContent), pattern);
      });
  }

  problem() {
    return this.read((board) => board.problem);
  }

  result() {
    return this.read((board) =>
      JSON.parse(JSON.stringify(board.result, (_, value) => (typeof value === 'bigint' ? `${value}n` : value))),
    );
  }
}

/** Starts a browser for the present suite. Any uncaught error on a page fails it. */
export function useBrowser(kind) {
  const folder = mkdtempSync(join(tmpdir(), 'nonattack-'));
  const errors = [];
  let browser;
  let pages = 0;
  before(async () => {
    browser = await launch(kind);
  });
  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
    assert.deepEqual(errors, []);
  });

  async function open(url, prepare) {
    for (const old of (await browser.pages()).slice(1)) await old.close();
    const page = await browser.newPage();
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

  return { open, embed, folder };
}
