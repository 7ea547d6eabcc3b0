// A made-up language: the English catalogue, letter for letter in Greek. Latin letters on a page have bypassed it.
import { readFileSync } from 'node:fs';

/** Ids, comments, placeables, selectors and keys, or else a letter of the text. */
const PARTS = /^[\w-]+ *=|^#.*|\{[^{}\n]*\}|\{.*->|^ *\*?\[.*?\]|([a-z])/gim;
const GREEK = 'αβψδεφγηιξκλμνοπϙρστθωςχυζ';

const messages = readFileSync('dist/lang/en.ftl', 'utf8').replace(PARTS, (part, letter) =>
  letter ? GREEK[Number.parseInt(letter, 36) - 10] : part,
);

/** Under Greek's tag, so that `Intl` joins its lists without Latin letters too. */
export const speakMadeUp = (page) =>
  page.evaluate((text) => {
    Nonattack.addLanguage('el', text);
    document.documentElement.lang = 'el';
  }, messages);

/** From now on, `window.heard` gathers each text that the element holds, for eye or ear, however briefly. */
export const listenTo = (page, selector, unheard) =>
  page.$eval(
    selector,
    (element, skipped) => {
      const SPOKEN = ['aria-label', 'aria-valuetext', 'aria-description', 'title', 'placeholder', 'label', 'alt'];
      const root = element.shadowRoot ?? element;
      const gather = () => {
        for (const one of root.querySelectorAll('*')) {
          if (one.closest(skipped)) continue;
          for (const name of SPOKEN) window.heard.add(one.getAttribute(name));
          for (const node of one.childNodes) if (node instanceof Text) window.heard.add(node.data);
        }
      };
      window.heard ??= new Set();
      new MutationObserver(gather).observe(root, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
      gather();
    },
    ['script, style, noscript', unheard].filter(Boolean).join(),
  );

/** Notation is the same in every language: squares, regions' letters, Betza's letters, and values to type. */
const NOTATION = /\b([a-z]\d*|[a-z]?[A-Z]+|max|fewest|nonattack)\b/g;

/** What has been heard with a word in Latin letters, other than the author's or reader's own. */
export async function bypassing(page, own = /$^/g) {
  const heard = await page.evaluate(() => [...window.heard].filter(Boolean));
  if (!heard.some((text) => /[α-ω]/.test(text))) throw new Error('Nothing was said in the made-up language.');
  return heard.filter((text) => /[a-z]/i.test(text.replace(own, '').replace(NOTATION, '')));
}
