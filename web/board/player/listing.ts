/** Code whose lines have labels, so that a step can name the line that it is at. */

export interface Line {
  text: string;
  labels: string[];
}

const COMMENT = /\/\/|\/\*|#|--/;
const LABELS = /(?<=\s|\/\/|\/\*|#|--)((?:@[\w-]+\s*)+)(\*\/)?$/;
const EMPTY_COMMENT = /(\/\/|\/\*\s*\*\/|#|--)$/;

/** `continue  # @skip`. The labels go, and so does their comment if it says nothing else. */
function lineOf(written: string): Line {
  const text = written.trimEnd();
  const found = LABELS.exec(text);
  const before = text.slice(0, found?.index);
  if (!found || !COMMENT.test(before)) return { text, labels: [] };
  const [, names = '', close = ''] = found;
  return {
    text: (before + close).trimEnd().replace(EMPTY_COMMENT, '').trimEnd(),
    labels: names.match(/[\w-]+/g) ?? [],
  };
}

/** Without the blank lines around the code, or the indent that all its lines share. */
export function linesOf(code: string): Line[] {
  const lines = code
    .replace(/^\s*\n/, '')
    .trimEnd()
    .split('\n');
  const indents = lines.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const shared = indents.reduce((least, indent) => Math.min(least, indent), code.length);
  return lines.map((line) => lineOf(line.slice(shared)));
}
