import type { ListingName } from '../../../solver/steps.ts';
import { type Phrase, say } from '../../../words/phrase.ts';
import { backtracking } from './backtracking.ts';
import type { Listing } from './dialect.ts';
import { colourMatching, lineMatching, rowMatching } from './matching.ts';
import { queens } from './queens.ts';
import { pairing, scan } from './rooks.ts';

/** Each with a sentence on what its names stand for. */
export const LISTINGS: Record<ListingName, { code: Listing; about: Phrase }> = {
  scan: { code: scan, about: say('about-scan') },
  pairing: { code: pairing, about: say('about-pairing') },
  queens: { code: queens, about: say('about-queens') },
  backtracking: { code: backtracking, about: say('about-backtracking') },
  'row matching': { code: rowMatching, about: say('about-row-matching') },
  'line matching': { code: lineMatching, about: say('about-line-matching') },
  'colour matching': { code: colourMatching, about: say('about-colour-matching') },
};
