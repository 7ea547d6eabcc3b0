/** The tag's type in TSX. */
import type { Problem } from '../text/problem.ts';
import type { BoardProperties } from './properties.ts';
import type { BoardResult } from './results.ts';
import type { OwnSteps } from './state/state.ts';

export interface BoardProps extends Partial<BoardProperties> {
  problem?: Problem;
  steps?: OwnSteps;
  onchange?: (event: CustomEvent<Problem>) => void;
  onresult?: (event: CustomEvent<BoardResult>) => void;
  onerror?: (event: CustomEvent<Error>) => void;
}

type Board = HTMLElementTagNameMap['nonattack-board'];

/** Spelt out, since the package must type-check where React's types are not installed. */
interface CommonProps {
  children?: unknown;
  className?: string;
  hidden?: boolean;
  id?: string;
  lang?: string;
  key?: string | number;
  ref?: { current: Board | null } | ((element: Board | null) => void);
  style?: object;
  title?: string;
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'nonattack-board': BoardProps & CommonProps;
    }
  }
}
