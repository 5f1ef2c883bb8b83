import { cpSync } from "node:fs";
import { join } from "node:path";
import { MANIFESTS } from "@arena/games";

for (const { name, rulesPage } of MANIFESTS)
  cpSync(join("../../games", name, rulesPage), `dist/manual/${name}.md`);
