import { say } from '../words/phrase.ts';

/** The oldest browsers that have all that the script uses. A test holds this against compatibility data. */
export const FLOOR = say('browsers', { chrome: '111', firefox: '113', safari: '16.4' });
