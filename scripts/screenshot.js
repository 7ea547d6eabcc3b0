// Renews the README's picture from the built site.
import { Board, distURL, launch } from '../tests/support/browser.js';

const browser = await launch();
const page = await browser.newPage();
await page.setViewport({ width: 940, height: 660, deviceScaleFactor: 1.5 });
await page.goto(distURL('site/index.html#v=1&size=8&piece=king&proof='));
await new Board(page).says(/blocks/);
await page.screenshot({ path: 'docs/pictures/explorer.png', clip: { x: 0, y: 0, width: 940, height: 624 } });
await browser.close();
