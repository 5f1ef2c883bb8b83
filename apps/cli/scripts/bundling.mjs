import { createHash } from "node:crypto";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { noticesPlugin } from "../../../scripts/notices.mjs";

const require = createRequire(import.meta.url);

export const distOf = (name) => join(dirname(require.resolve(`${name}/package.json`)), "dist");

/** How each of the command's files is built. It holds our packages, and finds the command's dependencies where they are installed. */
export const COMMAND_BUNDLE = {
  absWorkingDir: fileURLToPath(new URL("..", import.meta.url)),
  bundle: true,
  platform: "node",
  target: "node20",
  logLevel: "warning",
  plugins: [noticesPlugin],
  external: Object.keys(require("../package.json").dependencies),
  define: { "import.meta.url": "__moduleUrl" },
  banner: { js: '"use strict"; const __moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
};

/** Names a cache of `content`. */
export const shortHash = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);

/** Has the command load a package from a file of its own, so that no other command starts more slowly. */
export const apart = (name, file) => ({
  name: `${name} apart`,
  setup({ onResolve }) {
    onResolve({ filter: new RegExp(`^${name}$`) }, () => ({ path: `./${file}`, external: true }));
  },
});
