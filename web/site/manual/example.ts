/** Runs first in an example's frame. It keeps the frame as tall as the example, and hands the page what an author
 * would otherwise have to look for in the console. */
const frame = frameElement as HTMLElement;

const note = (detail: string): boolean => frame.dispatchEvent(new CustomEvent('note', { detail }));

const { warn } = console;
console.warn = (...parts: unknown[]): void => {
  warn(...parts);
  note(parts.filter((part) => typeof part === 'string' && part !== '%s').join(' '));
};

/** A file that does not load tells only its own element, so this listens on the way down. */
addEventListener(
  'error',
  ({ message, target }) => note(message ?? `${(target as Element).getAttribute('src')} could not be loaded.`),
  true,
);

addEventListener('load', () => {
  for (const { localName } of document.querySelectorAll(':not(:defined)'))
    note(`<${localName}> is unknown. A board is a <nonattack-board>, and needs the script nonattack.js.`);
});

/** A moment later, since an observer may not resize what it observes. */
function fitSoon(): void {
  setTimeout(() => {
    frame.style.height = `${Math.ceil(document.documentElement.getBoundingClientRect().height)}px`;
  });
}

addEventListener('DOMContentLoaded', () => new ResizeObserver(fitSoon).observe(document.documentElement));

export {};
