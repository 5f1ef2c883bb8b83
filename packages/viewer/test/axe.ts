import axe from "axe-core";

/** What axe finds wrong with a page as it is now, in both themes. */
export async function accessibilityFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    // Only colours differ between the themes.
    const only = colorScheme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
    const { violations } = await page.evaluate(
      (options) => window.axe.run({ resultTypes: ["violations"], ...options }),
      only,
    );
    for (const { id, nodes } of violations)
      faults.push(`${colorScheme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }
  return faults;
}
