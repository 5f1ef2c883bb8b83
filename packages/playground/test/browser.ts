import { join } from "node:path";
import { playgroundFolder } from "@arena/playground";

export { accessibilityFaults } from "../../viewer/test/axe";
export { textOf, useBrowser, useChromium } from "../../viewer/test/browser";

export const INDEX = join(playgroundFolder, "index.html");
