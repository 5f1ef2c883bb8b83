import { join } from "node:path";
import { playgroundFolder } from "@arena/playground";

export { accessibilityFaults } from "../../viewer/test/axe";
export { textOf, useBrowser } from "../../viewer/test/browser";

export const INDEX = join(playgroundFolder, "index.html");
