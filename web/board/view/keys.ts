/** The Latin letter of a shortcut. On a layout with other letters, it is the one that the key has on a US keyboard. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^[^ -~]$/.test(key) ? code.replace(/^Key/, '') : key).toLowerCase();
