/** Turns each HTML example of a page of the manual into its source, which can be edited, beside what that shows. */
import { byId } from '../by-id.ts';
import { copied } from '../clipboard.ts';

/** An example is a page of its own, as it will be for whoever copies it. So its ids, styles and scripts disturb no
 * other. */
const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Example</title>
<style>
  :root { color-scheme: light dark }
  body { display: flow-root; margin: 0 4px; font: 1rem / 1.5 system-ui, sans-serif; --nonattack-board-size: 21em }
</style>
<script src="example.js"></script>`;

const PAUSE_MS = 400;

/** A script that is half typed may never end, and would take the page and the edits with it. */
const hasOwnScript = (source: string): boolean => /<script(?![^>]*\bsrc=)/i.test(source);

class Example {
  readonly element = byId<HTMLTemplateElement>('example').content.firstElementChild?.cloneNode(true) as HTMLElement;
  private readonly box = this.part<HTMLTextAreaElement>('textarea');
  private readonly status = this.part('.actions [role=status]');
  private readonly notes = this.part('.message');
  private frame = this.part<HTMLIFrameElement>('iframe');
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly original: string,
    number: number,
  ) {
    this.box.value = original;
    this.box.setAttribute('aria-label', `Source of example ${number}, which you can edit`);
    this.frame.title = `What example ${number} shows`;
    this.box.addEventListener('input', () => this.edited());
    this.part('[name=copy]').addEventListener('click', () => this.copy());
    this.part('[name=run]').addEventListener('click', () => this.run());
    this.part('[name=restore]').addEventListener('click', () => this.restore());
    this.showButtons();
  }

  /** A frame that loaded a second page would add a step to the browser's history, so each run has a new one. */
  run(): void {
    const frame = this.frame.cloneNode() as HTMLIFrameElement;
    frame.srcdoc = HEAD + this.box.value;
    frame.addEventListener('note', (event) => this.note((event as CustomEvent<string>).detail));
    this.status.textContent = '';
    this.notes.replaceChildren();
    this.frame.replaceWith(frame);
    this.frame = frame;
  }

  /** Makes the box as tall as its text. */
  fit(): void {
    const { box } = this;
    const holder = box.parentElement as HTMLElement;
    // The page would scroll if it were shorter for a moment.
    holder.style.minHeight = `${holder.offsetHeight}px`;
    box.style.height = '0';
    box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
    holder.style.minHeight = '';
  }

  private part<T extends HTMLElement>(selector: string): T {
    return this.element.querySelector(selector) as T;
  }

  private showButtons(): void {
    this.part('[name=run]').hidden = !hasOwnScript(this.box.value);
    this.part('[name=restore]').hidden = this.box.value === this.original;
  }

  private edited(): void {
    const waitsForRun = hasOwnScript(this.box.value);
    clearTimeout(this.timer);
    this.fit();
    this.showButtons();
    this.status.textContent = waitsForRun ? 'Press Run to see your change.' : '';
    if (!waitsForRun) this.timer = setTimeout(() => this.run(), PAUSE_MS);
  }

  private restore(): void {
    clearTimeout(this.timer);
    this.box.value = this.original;
    this.box.focus({ preventScroll: true });
    this.fit();
    this.showButtons();
    this.run();
  }

  private async copy(): Promise<void> {
    const isCopied = await copied(this.box.value);
    if (!isCopied) this.box.select();
    this.status.textContent = isCopied
      ? 'Copied.'
      : 'The browser did not allow it. The source is selected, so that you can copy it.';
  }

  private note(text: string): void {
    this.notes.append(Object.assign(document.createElement('p'), { textContent: text }));
  }
}

/** Each example has a solver of its own, so it starts only as it comes near the screen. */
function runWhenNear(example: Example): void {
  const observer = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      example.run();
    },
    { rootMargin: '100%' },
  );
  observer.observe(example.element);
}

const examples = [...document.querySelectorAll('pre > .language-html')].map((code, i) => {
  const example = new Example(code.textContent.trimEnd(), i + 1);
  code.parentElement?.replaceWith(example.element);
  runWhenNear(example);
  return example;
});

function fitAll(): void {
  for (const example of examples) example.fit();
}

addEventListener('resize', fitAll);
fitAll();
