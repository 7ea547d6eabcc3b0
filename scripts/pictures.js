// Renews the pictures of the README and the manual, from the built product.
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Board, distURL, launch, settled } from '../tests/support/browser.js';
import { PAGES, picturesIn } from './manual.js';

const SCRATCH = resolve('build/picture.html');
const STYLE = 'body { display: inline-block; max-width: 760px; margin: 0; padding: 8px 12px; font-family: sans-serif }';

const browser = await launch();
const page = await browser.newPage();
await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);

await page.setViewport({ width: 1040, height: 720, deviceScaleFactor: 1.5 });
await page.goto(distURL('site/index.html#v=1&size=8&piece=king&proof='));
await new Board(page).says(/blocks/);
await page.screenshot({ path: 'docs/pictures/explorer.png', clip: { x: 0, y: 0, width: 1040, height: 680 } });

await page.setViewport({ width: 800, height: 600 });
for (const source of PAGES)
  for (const { path, html } of picturesIn(readFileSync(source, 'utf8'))) {
    const head = `<!doctype html><meta charset="utf-8"><base href="${distURL('')}"><style>${STYLE}</style>`;
    writeFileSync(SCRATCH, head + html);
    await page.goto(pathToFileURL(SCRATCH).href);
    await settled(page);
    await (await page.$('body')).screenshot({ path: join(dirname(source), path) });
  }
await browser.close();
