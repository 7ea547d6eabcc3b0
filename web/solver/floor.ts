/** The oldest browsers that have all that the script uses. A test holds this against compatibility data. */
export const FLOOR = 'Chrome 111, Firefox 113, Safari 16.4 or later';
