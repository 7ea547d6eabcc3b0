import { describe } from 'node:test';
import { mainFlows } from './flows.js';

describe('the main flows', () => mainFlows('chrome'));
