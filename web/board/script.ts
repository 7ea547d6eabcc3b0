/** dist/nonattack.js: the element, and the API as a global. A second copy leaves the first in charge. */
import * as api from '../index.ts';
import { deduce } from '../solver/explain.ts';
import { addLanguage } from './element.ts';
import { INSIDE, type InsideSolver } from './inside.ts';

const inside: InsideSolver = { deduce };

(globalThis as { Nonattack?: object }).Nonattack ??= { ...api, addLanguage, [INSIDE]: inside };
