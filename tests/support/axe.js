import axe from 'axe-core';

/** What axe finds in a page or frame, as each rule's id and the first element that breaks it. */
export async function violationsOn(page, ...how) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((...given) => window.axe.run(...given), ...how);
  return violations.map(({ id, nodes }) => [id, nodes[0].html]);
}
