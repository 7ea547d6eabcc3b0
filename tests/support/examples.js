import { settled } from './browser.js';

/** Scrolls to a live example of the manual, from 1, and gives its frame once that has its answers. */
export async function exampleOn(page, number) {
  const example = (await page.$$('.example'))[number - 1];
  await example.scrollIntoView();
  const isLoaded = (element) => {
    const frame = element.querySelector('iframe');
    return frame.contentDocument?.querySelector('nonattack-board') && frame;
  };
  const frame = await (await page.waitForFunction(isLoaded, { polling: 20 }, example)).contentFrame();
  await settled(frame);
  return frame;
}
