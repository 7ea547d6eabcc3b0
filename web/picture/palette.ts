/** The colours of a standalone picture. The element reads each from `--nonattack-<name>` instead. */
export const LIGHT = {
  'light-square': '#f5f0e6',
  'dark-square': '#e2d8c5',
  piece: '#292622',
  added: '#0b6470',
  paper: '#ffffff',
  wall: '#6b6256',
  mark: '#b97800',
  conflict: '#bf2e21',
  label: '#6b6256',
  'group-1': '#1c86c7',
  'group-2': '#e07b1a',
  'group-3': '#2f9e62',
  'group-4': '#b559b0',
  'group-5': '#c9a400',
};

export type Colours = typeof LIGHT;

export interface Palette extends Colours {
  /** A rim around whatever stands on the squares, for where their colours would hide it. */
  halo?: string;
}

export const DARK: Colours = {
  ...LIGHT,
  'light-square': '#3d424a',
  'dark-square': '#30343b',
  piece: '#f1ede4',
  added: '#72d5e0',
  paper: '#1b1d21',
  wall: '#9198a3',
  mark: '#f2c14e',
  conflict: '#ff8a7a',
  'group-1': '#58b4f0',
  'group-2': '#f5a04e',
  'group-3': '#5fcf92',
  'group-4': '#dc8ad8',
  'group-5': '#e6cb50',
};
