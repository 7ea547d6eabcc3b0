// The scripts that add the shipped languages, and the site's pages with their English filled in.
import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { portableScript } from './bundle.js';

const catalogueOf = (name) => readFileSync(`web/words/${name}.ftl`, 'utf8');

function textsOf(tag) {
  const bundle = new FluentBundle(tag);
  bundle.addResource(new FluentResource(catalogueOf(tag)));
  return (id) => bundle.formatPattern(bundle.getMessage(id).value);
}

/** Every catalogue in web/words but the two that hold the English. */
export const TRANSLATIONS = readdirSync('web/words')
  .flatMap((name) => /^(?!en\.|solver\.)(.+)\.ftl$/.exec(name)?.[1] ?? [])
  .sort();

export const languageNames = () =>
  Object.fromEntries(['en', ...TRANSLATIONS].map((tag) => [tag, textsOf(tag)('language-name')]));

/** By their names in dist/. The English is there to translate from. */
export async function languageFiles() {
  const files = {
    'lang/en.ftl': `${catalogueOf('en')}\n## The solver\n\n${catalogueOf('solver').replace(/^#.*\n/, '')}`,
  };
  for (const tag of TRANSLATIONS) {
    const contents = `import { addLanguage } from './registry.ts'; import messages from './${tag}.ftl'; addLanguage('${tag}', messages);`;
    const script = await portableScript(undefined, { stdin: { contents, resolveDir: 'web/words' } });
    files[`lang/${tag}.js`] =
      `/*! nonattack in the language ${tag}, MIT licence. The translation is machine-made. */\n${script}\n`;
  }
  return files;
}

/** `{id}` as an element's whole text or an attribute's whole value. web/site/language.ts reads the marks that this leaves. */
export function inEnglish(page) {
  const textOf = textsOf('en');
  const escaped = (id) => textOf(id).replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return page
    .replace(/([\w-]+)="\{([\w-]+)\}"/g, (_, name, id) => `${name}="${escaped(id)}" data-say-${name}="${id}"`)
    .replace(/>\s*\{([\w-]+)\}\s*</g, (_, id) => ` data-say="${id}">${escaped(id)}<`);
}
