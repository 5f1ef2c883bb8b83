// Empties the dist/ of the package that is about to be built, so that no stale file is published.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
