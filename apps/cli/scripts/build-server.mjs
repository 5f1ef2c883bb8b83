import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { addNotices, readNotices } from "../../../scripts/notices.mjs";
import { COMMAND_BUNDLE, distOf } from "./bundling.mjs";

export const SERVER_BUNDLE = "contest-server.cjs";

/** Writes into `dist` the server, its thread, its pages, and the manual, which has the rules and the tutorials that they link to. */
export async function buildServer(dist) {
  const from = distOf("@arena/server");
  for (const [source, name] of [
    ["index.js", SERVER_BUNDLE],
    ["contest-thread.cjs", "contest-thread.cjs"],
  ]) {
    await build({ ...COMMAND_BUNDLE, entryPoints: [join(from, source)], outfile: join(dist, name) });
  }
  cpSync(join(from, "contest-pages"), join(dist, "contest-pages"), { recursive: true });
  addNotices(dist, readNotices(join(from, "contest-pages")));
  cpSync(fileURLToPath(new URL("../../../docs", import.meta.url)), join(dist, "manual"), { recursive: true });
}
