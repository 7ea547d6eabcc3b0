/** In an iframe, whose height is fixed, the board gives way so that its text and buttons stay in view. */
import { board } from './page.ts';

/** In pixels. The board shrinks by steps, since its text wraps anew at each. */
const LARGEST = 512;
const SMALLEST = 128;
const STEP = 16;

function fit(): void {
  const overflows = (): boolean => document.body.offsetHeight > innerHeight;
  for (let size = LARGEST; size >= SMALLEST; size -= STEP) {
    board.style.setProperty('--fitted', `${size}px`);
    if (!overflows()) break;
  }
}

/** A frame later, since an observer may not resize what it observes. */
const fitSoon = (): void => void requestAnimationFrame(fit);
const observer = new ResizeObserver(fitSoon);

export function fitToFrame(): void {
  observer.observe(board);
  addEventListener('resize', fitSoon);
}
