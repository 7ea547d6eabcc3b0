/** A position within the parent, from fractions of it. Bind it as the `style` property: a strict
 * content security policy refuses the attribute. */
export const box = (left: number, top: number, width: number, height: number): string =>
  `left:${100 * left}%;top:${100 * top}%;width:${100 * width}%;height:${100 * height}%`;
