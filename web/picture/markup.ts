/** SVG as text. Everything that is not a number passes through `escaped`. */
export type Attributes = Record<string, string | number | undefined>;

/** XML has no way to write controls, half a surrogate pair, U+FFFE or U+FFFF. */
export const escaped = (text: string): string =>
  text
    .replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[^\P{Cc}\t\n]|[\p{Cs}\ufffe\uffff]/gu, '\ufffd');

export const rounded = (value: number): number => Math.round(value * 100) / 100;

export function tag(name: string, attributes: Attributes, inner = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`,
  );
  return `<${name}${written.join('')}${inner ? `>${inner}</${name}>` : '/>'}`;
}

/** Many shapes as one element; nothing if there are none. */
export const path = (shapes: string[], attributes: Attributes): string =>
  shapes.length ? tag('path', { d: shapes.join(''), ...attributes }) : '';

export const stroke = (colour: string, width: number): Attributes => ({
  fill: 'none',
  stroke: colour,
  'stroke-width': width,
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
});

/** Centred on the point. */
export const label = (x: number, y: number, text: string, attributes: Attributes = {}): string =>
  tag('text', { x, y, dy: '.35em', ...attributes }, escaped(text));

export const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

export const svgAttributes = (width: number, height: number): Attributes => ({
  xmlns: 'http://www.w3.org/2000/svg',
  viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
  'font-family': 'system-ui, sans-serif',
  'text-anchor': 'middle',
});
