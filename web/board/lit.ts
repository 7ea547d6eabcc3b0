/** The parts of Lit that the board uses. They come through here so that optional-policy.ts loads before them. */
import { restorePolicies } from './optional-policy.ts';

export { Directive, directive, type Part } from 'lit/directive.js';
export { live } from 'lit/directives/live.js';
export { unsafeHTML } from 'lit/directives/unsafe-html.js';
export { html, nothing, render, svg, type TemplateResult } from 'lit/html.js';

restorePolicies();
