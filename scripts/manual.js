// The manual as pages of the site, so that it is written once, in docs/.
//
// A picture in the Markdown follows the HTML that it shows, which is an example or else a comment. The site has that
// HTML live in its place, and pictures.js renews the picture from it.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { Marked, Renderer } from 'marked';
import { getHeadingList, gfmHeadingId } from 'marked-gfm-heading-id';

/** A page with fewer sections than this needs no list of them. */
const FEWEST_LISTED = 5;

export const PAGES = readdirSync('docs', { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)
  .sort();

const SCRIPT = '<script src="nonattack.js"></script>';
const FIGURE = /^<!-- (<nonattack-board.*) -->$/gm;
const PICTURE = /(?:```html\n((?:(?!```).*\n)+)```|<!-- (<nonattack-board.*) -->)\n\n!\[.*\]\((.+)\)/g;

/** Each picture's path, from the page's folder, and the HTML that it shows. */
export const picturesIn = (markdown) =>
  [...markdown.matchAll(PICTURE)].map(([, example, figure, path]) => ({
    path,
    html: example ?? SCRIPT + figure,
  }));

/** The site is one folder, whose `index.html` is the explorer. */
export const pageFor = (path) =>
  basename(path)
    .replace('README', 'manual')
    .replace(/\.md\b/, '.html');

const marked = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === 'link' && !/^(\w+:|#)/.test(token.href)) token.href = pageFor(token.href);
  },
  renderer: {
    link(token) {
      const link = Renderer.prototype.link.call(this, token);
      return token.href.endsWith('.js') ? link.replace('<a', '<a download') : link;
    },
    // A wide table scrolls, so the keyboard must be able to reach it.
    table(token) {
      return Renderer.prototype.table.call(this, token).replace('<table', '<table tabindex="0"');
    },
  },
});

function contentsOf(headings) {
  const items = headings.flatMap(({ level, id, text }) => (level === 2 ? `<li><a href="#${id}">${text}</a></li>` : []));
  if (items.length < FEWEST_LISTED) return '';
  return `<nav class="contents" aria-label="On this page"><ul>${items.join('')}</ul></nav>`;
}

function pageOf(markdown, template) {
  const content = marked.parse(markdown.replace(/^!\[.*\n/gm, '').replace(FIGURE, '<div>$1</div>'));
  const headings = getHeadingList();
  // Examples load the script in their own frames, so only a page with figures needs it.
  const script = markdown.match(FIGURE) ? SCRIPT : '';
  return template
    .replace('<!-- {script} -->', script)
    .replace('{title}', () => headings[0].raw)
    .replace('{content}', () => content.replace('<h2', (first) => contentsOf(headings) + first));
}

/** By their names in the site. */
export function manualFiles() {
  const template = readFileSync('web/site/manual/page.html', 'utf8');
  return Object.fromEntries(PAGES.map((path) => [pageFor(path), pageOf(readFileSync(path, 'utf8'), template)]));
}
