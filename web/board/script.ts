/** dist/nonattack.js: the element, and the API as a global. A second copy leaves the first in charge. */
import * as api from '../index.ts';
import './element.ts';

(globalThis as { Nonattack?: typeof api }).Nonattack ??= api;
