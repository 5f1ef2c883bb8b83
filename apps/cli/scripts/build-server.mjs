import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { addNotices, readNotices } from "../../../scripts/notices.mjs";
import { COMMAND_BUNDLE, distOf } from "./bundling.mjs";

const BUNDLE = "contest-server.cjs";

/** Has the command load the server from a file of its own, so that no other command starts more slowly. */
export const serverApart = {
  name: "server-apart",
  setup({ onResolve }) {
    onResolve({ filter: /^@arena\/server$/ }, () => ({ path: `./${BUNDLE}`, external: true }));
  },
};

/** Writes into `dist` the server, its thread, its pages, and the manual, which has the rules and the tutorials that they link to. */
export async function buildServer(dist) {
  const from = distOf("@arena/server");
  for (const [source, name] of [
    ["index.js", BUNDLE],
    ["contest-thread.cjs", "contest-thread.cjs"],
  ]) {
    await build({ ...COMMAND_BUNDLE, entryPoints: [join(from, source)], outfile: join(dist, name) });
  }
  cpSync(join(from, "contest-pages"), join(dist, "contest-pages"), { recursive: true });
  addNotices(dist, readNotices(join(from, "contest-pages")));
  cpSync(fileURLToPath(new URL("../../../docs", import.meta.url)), join(dist, "manual"), { recursive: true });
}
