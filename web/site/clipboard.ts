/** Gives whether the browser allowed it. */
export const copied = (text: string): Promise<boolean> =>
  Promise.resolve(navigator.clipboard?.writeText(text).then(() => true)).catch(() => false);
