/** A program's output, as a judge reads it: a list of tokens, with any white space between them. */

export const tokensOf = (output: string): string[] => output.match(/\S+/g) ?? [];

export const isSameOutput = (one: string, other: string): boolean =>
  tokensOf(one).join(' ') === tokensOf(other).join(' ');
